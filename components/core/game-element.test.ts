import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { testArcade } from '../../party/testing/arcade.ts';
import { device } from '../client/testing/device.ts';
import { define } from './define.ts';
import { focusedElement } from './focus.ts';
import {
  button,
  mount,
  press,
  queryAll,
  record,
  reduceMotion,
  textOf,
  until,
} from './testing/dom.ts';
import './testing/probe-game.ts';

async function open(properties = {}, host = testArcade()) {
  const game = await mount('probe-game', { transport: device(host), ...properties });
  return { host, game, reach: (status) => until(() => game.room.status === status) };
}

describe('a game element', () => {
  it('says that it is ready, and names an unsupported language while it falls back to pt-BR', async () => {
    const [ready, errors] = [record(document, 'vira-ready'), record(document, 'vira-error')];
    const { game } = await open({ lang: 'tlh' });
    await until(() => button(game, 'Silenciar'));
    expect(ready).to.have.length(1);
    expect(errors.map(({ code }) => code)).to.eql(['unsupported_lang']);
  });

  it('gives inner elements its own language, whatever its neighbour speaks', async () => {
    const [{ game }, { game: neighbour }] = [await open(), await open()];
    game.lang = 'en';
    await until(() => button(game, 'Mute'));
    expect(queryAll(game, '.root')[0].lang).to.equal('en');
    expect(button(neighbour, 'Silenciar').ariaLabel).to.equal('Silenciar');
  });

  it('takes null for any attribute, and starts afresh for a new partner', async () => {
    const { game, reach } = await open({ host: null, partner: null, lang: null });
    await reach('open');
    const errors = record(game, 'vira-error');
    game.partner = 'nobody';
    await until(() => textOf(game).includes('Código: unknown_partner'));
    expect(errors.map(({ code }) => code)).to.eql(['unknown_partner']);
  });

  it('inherits no text style from the page, and can be defined twice', async () => {
    const { game } = await open();
    game.parentElement.style.cssText = 'letter-spacing:5px;direction:rtl;font:italic 40px serif';
    const { letterSpacing, direction, fontSize, fontStyle } = getComputedStyle(
      button(game, 'Abrir').parentElement,
    );
    expect([letterSpacing, direction, fontSize, fontStyle]).to.eql([
      'normal',
      'ltr',
      '16px',
      'normal',
    ]);
    expect(() => define('probe-game', class extends HTMLElement {})).not.to.throw();
  });
});

describe('the room controller', () => {
  it('says that the server is down, once, and recovers when asked to retry', async () => {
    const { host, game, reach } = await open();
    await reach('open');
    const errors = record(game, 'vira-error');
    host.stop();
    await press(game, 'Tentar de novo');
    await reach('offline');
    host.start();
    game.room.retry();
    await reach('open');
    await until(() => !textOf(game).includes('Sem conexão'));
    expect(errors.map(({ code }) => code)).to.eql(['offline']);
  });

  it('names each of two hosts that do not answer', async () => {
    const { host, game, reach } = await open();
    await reach('open');
    const errors = record(game, 'vira-error');
    host.stop();
    await reach('offline');
    await Object.assign(game, { host: 'localhost:1' }).updateComplete;
    await reach('offline');
    expect(errors).to.have.length(2);
    expect(errors[1].message).to.include('http://localhost:1 ');
  });

  it('keeps its socket when the element is moved, and lets go when it is removed', async () => {
    const { host, game, reach } = await open();
    await reach('open');
    const box = game.parentElement;
    box.append(game);
    await host.advance(1000);
    expect([game.room.status, game.connections]).to.eql(['open', 1]);

    game.remove();
    await host.advance(1000);
    expect(game.room.status).to.equal('idle');
    box.append(game);
    await reach('open');
  });

  it('closes when the page is hidden away, and reconnects when Back restores it', async () => {
    const { game, reach } = await open();
    await reach('open');
    dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }));
    expect(game.room.status).to.equal('idle');
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    await reach('open');
    expect(game.connections).to.equal(2);
  });
});

describe('the request controller', () => {
  it('tries again by itself until the server is back, and answers once', async () => {
    const { host, game } = await open();
    const answers = [];
    host.stop();
    game.request.run(
      () => game.client.me(),
      (me) => answers.push(me),
    );
    await until(() => game.request.status === 'offline');
    host.start();
    await host.advance(500);
    await until(() => game.request.status === 'idle');
    await host.advance(60_000);
    expect(answers).to.have.length(1);
  });

  it('stops at a refusal, and drops the answer to a request that was replaced', async () => {
    const { game } = await open();
    const answers = [];
    game.request.run(
      () => game.client.me(),
      (me) => answers.push(me),
    );
    game.request.run(
      () => game.client.command({ type: 'shop.buy', sku: 'red-card' }),
      (reply) => answers.push(reply),
    );
    await until(() => game.request.status === 'closed');
    expect(game.request.problem.code).to.equal('unknown_item');
    expect(answers).to.eql([]);
  });
});

describe('a dialog', () => {
  it('takes focus, covers its siblings, closes on Escape and gives focus back', async () => {
    const { game } = await open();
    const keys = [];
    game.parentElement.addEventListener('keydown', ({ key }) => keys.push(key));
    const opener = button(game, 'Abrir');
    opener.focus();
    await sendKeys({ press: 'Enter' });
    await until(() => textOf(focusedElement()) === 'Entendi');
    expect(opener.inert).to.equal(true);

    await sendKeys({ press: 'Escape' });
    await until(() => focusedElement() === opener);
    expect([opener.inert, game.hasDialog]).to.eql([false, false]);
    expect(keys).to.eql(['Enter']);
  });

  it('never takes focus from the host page', async () => {
    const { game } = await open();
    const input = game.parentElement.appendChild(document.createElement('input'));
    button(game, 'Abrir').dispatchEvent(new PointerEvent('pointerdown', { composed: true }));
    input.focus();
    game.hasDialog = true;
    await press(game, 'Fechar');
    await game.updateComplete;
    expect([document.activeElement === input, game.hasDialog]).to.eql([true, false]);
  });
});

describe('motion', () => {
  const slide = (game, heard) => {
    const box = { x: 0 };
    const done = game.motion.play((timeline) =>
      timeline
        .to(box, { x: 10, duration: 600 })
        .call(game.motion.cue(() => heard.push('sound')))
        .call(() => heard.push('state')),
    );
    return { box, done };
  };

  for (const [when, before, after] of [
    ['with reduced motion', () => reduceMotion(), () => undefined],
    ['when skipped', () => undefined, (game) => game.motion.finish()],
    ['when its element is removed', () => undefined, (game) => game.remove()],
  ]) {
    it(`reaches its end at once ${when}, without its cues`, async () => {
      const { game } = await open();
      const heard = [];
      await before();
      const { box, done } = slide(game, heard);
      after(game);
      expect(box.x).to.equal(10);
      await done;
      expect(heard).to.eql(['state']);
      expect(game.motion.isPlaying).to.equal(false);
    });
  }

  it('resolves a timeline with nothing in it', async () => {
    const { game } = await open();
    await reduceMotion();
    await game.motion.play(() => undefined);
    expect(game.motion.isPlaying).to.equal(false);
  });
});

describe('sound', () => {
  it('plays after a gesture, and one mute silences every game on the page', async () => {
    const [{ game }, { game: neighbour }] = [await open(), await open()];
    const { start } = OscillatorNode.prototype;
    let voices = 0;
    OscillatorNode.prototype.start = function (at) {
      voices++;
      start.call(this, at);
    };
    const beep = () => {
      voices = 0;
      neighbour.sound.play([{ wave: 'sine', hz: 440, length: 0.01 }]);
      return voices;
    };
    try {
      button(game, 'Abrir').focus();
      await sendKeys({ press: 'a' });
      await until(beep);
      await press(game, 'Silenciar');
      await until(() => button(neighbour, 'Silenciar').ariaPressed === 'true');
      expect(beep()).to.equal(0);
    } finally {
      delete OscillatorNode.prototype.start;
      localStorage.clear();
    }
  });
});
