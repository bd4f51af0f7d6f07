import { expect } from 'chai';
import { gsap } from 'gsap';
import { configure, testArcade } from '../../party/testing/arcade.ts';
import { device } from '../client/testing/device.ts';
import { accessibilityProblems } from '../core/testing/accessibility.ts';
import {
  button,
  mount,
  press,
  queryAll,
  record,
  reduceMotion,
  textOf,
  until,
} from '../core/testing/dom.ts';
import './index.ts';

const NOTICE = 'Sem previsão de resultados — apenas número de jogadas';
const [PINK, LIME] = ['rgb(255, 79, 163)', 'rgb(198, 255, 61)'];

const part = (machine, selector) => queryAll(machine, selector)[0];
const chips = (machine) => queryAll(machine, '.chip').map((chip) => Number(textOf(chip)));
const colourOf = (element) => getComputedStyle(element).backgroundColor;
const choose = (machine, mode) =>
  queryAll(machine, 'label')
    .find((label) => textOf(label) === mode)
    .click();

async function open({ host = testArcade(), width = 375, ...properties } = {}) {
  const machine = await mount('jogadas-machine', { transport: device(host), ...properties }, width);
  const draws = record(machine, 'jogadas-draw');
  const draw = async () => {
    const { length } = draws;
    await press(machine, 'SORTEAR');
    await until(() => draws.length > length);
    await machine.updateComplete;
    return draws.at(-1);
  };
  return { host, machine, draws, draw };
}

describe('<jogadas-machine>', () => {
  beforeEach(() => reduceMotion());

  it('FR-01: SORTEAR shows a positive integer where there was none', async () => {
    const { machine, draw } = await open();
    expect(textOf(part(machine, '.number'))).to.equal('?');
    const { value } = await draw();
    expect(value).to.be.within(5, 15);
    expect(textOf(part(machine, '.number'))).to.equal(String(value));
    expect(textOf(part(machine, 'p[role=status]'))).to.equal(`${value} jogadas no modo normal`);
  });

  it('FR-02: the indicator slides to the mode, and SORTEAR takes its colour', async () => {
    const { machine } = await open();
    const left = () => part(machine, '.indicator').getBoundingClientRect().left;
    const normalAt = left();
    expect(colourOf(button(machine, 'SORTEAR'))).to.equal(LIME);
    choose(machine, 'TURBO');
    await machine.updateComplete;
    expect(colourOf(button(machine, 'SORTEAR'))).to.equal(PINK);
    expect(colourOf(part(machine, '.indicator'))).to.equal(PINK);
    expect(left()).to.be.below(normalAt - 100);
  });

  it('FR-03, FR-04: the last three draws are chips in their modes’ colours', async () => {
    const { machine, draws, draw } = await open();
    for (const mode of ['NORMAL', 'TURBO', 'NORMAL', 'TURBO']) {
      choose(machine, mode);
      expect((await draw()).mode).to.equal(mode.toLowerCase());
    }
    expect(chips(machine)).to.eql(
      draws
        .slice(1)
        .reverse()
        .map(({ value }) => value),
    );
    expect(queryAll(machine, '.chip').map(colourOf)).to.eql([PINK, LIME, PINK]);
    expect(getComputedStyle(part(machine, '.chip')).fontFamily).to.contain('Comfortaa');
  });

  it('FR-05, NFR-01: both views carry the notice, and offer no part or slot to hide it by', async () => {
    for (const view of ['landing', 'jogadas']) {
      const { machine } = await open({ view });
      expect(textOf(part(machine, '.notice'))).to.equal(NOTICE);
      expect(part(machine, '.notice').checkVisibility()).to.equal(true);
      expect(queryAll(machine, '[part], slot, a').length).to.equal(0);
    }
  });

  it('NFR-02: no view has a contrast or other accessibility fault', async () => {
    for (const view of ['landing', 'jogadas']) {
      const { machine, draw } = await open({ view });
      await draw();
      expect(await accessibilityProblems(machine)).to.eql([]);
    }
  });

  for (const width of [300, 375, 768, 1280]) {
    it(`NFR-03: at ${width} px all text and controls stay whole inside the element`, async () => {
      const { machine, draw } = await open({
        width,
        wordmark: 'Paralelepípedosuperextraordinário · oficial',
      });
      for (let i = 0; i < 3; i++) await draw();
      await document.fonts.ready;
      const box = machine.getBoundingClientRect();
      const spilling = queryAll(
        machine,
        'h1, h2, p:not(.visually-hidden, [hidden]), label, button, .chip, .number',
      ).filter((it) => {
        const { left, right } = it.getBoundingClientRect();
        return left < box.left || right > box.right || it.scrollWidth > it.clientWidth + 1;
      });
      expect(spilling.map(textOf)).to.eql([]);
    });
  }

  it('NFR-04: nothing moves with reduced motion, and without it the blobs drift over 12 s', async () => {
    const { machine, draw } = await open();
    choose(machine, 'TURBO');
    await draw();
    expect(machine.shadowRoot.getAnimations().length).to.equal(0);
    await reduceMotion(false);
    expect(getComputedStyle(part(machine, '.drifter')).animationDuration).to.equal('12s');
    expect(getComputedStyle(part(machine, '.indicator')).transitionTimingFunction).to.contain(
      'cubic-bezier(0.34, 1.56, 0.64, 1)',
    );
  });

  it('NFR-05: one column on a phone, and a 5/7 split at 1280 px', async () => {
    const boxes = async (width) => {
      const { machine } = await open({ width });
      return ['header', '.card'].map((it) => part(machine, it).getBoundingClientRect());
    };
    const [above, below] = await boxes(375);
    expect(below.top).to.be.at.least(above.bottom);
    const [left, right] = await boxes(1280);
    expect(left.width / right.width).to.be.closeTo(5 / 7, 0.01);
    expect(right.left).to.be.above(left.right);
  });

  for (const [mode, seconds] of [
    ['TURBO', 0.25],
    ['NORMAL', 0.9],
  ]) {
    it(`${mode} counts up from a scale of 0.8, and ends after ${seconds} s`, async () => {
      await reduceMotion(false);
      const host = testArcade();
      const range = { min: 900, max: 900 };
      await configure(host, { jogadas: { turbo: range, normal: range } });
      const { machine, draw } = await open({ host });
      gsap.globalTimeline.pause();
      try {
        choose(machine, mode);
        await draw();
        const [timeline] = gsap.globalTimeline.getChildren(false, false, true);
        const shownAt = async (time) => {
          timeline.time(time);
          await machine.updateComplete;
          return Number(textOf(part(machine, '.number')));
        };
        expect(await shownAt(0.001)).to.be.below(10);
        expect(Number(getComputedStyle(part(machine, '.number')).scale)).to.be.closeTo(0.8, 0.01);
        expect(await shownAt(seconds * 0.9)).to.be.within(450, 899);
        expect(await shownAt(seconds)).to.equal(900);
      } finally {
        gsap.globalTimeline.resume();
      }
    });
  }

  it('keeps the history on the step from Landing to Jogadas, and across a reload', async () => {
    const { machine, draw } = await open();
    const views = record(machine, 'jogadas-view');
    const { value } = await draw();
    expect(textOf(machine)).to.contain('Dois modos');
    await press(machine, 'Ir para Jogadas');
    await machine.updateComplete;
    expect(views).to.eql([{ view: 'jogadas' }]);
    expect(textOf(machine)).not.to.contain('Dois modos');
    expect(chips(machine)).to.eql([value]);

    const reloaded = await mount('jogadas-machine', { transport: machine.transport });
    await until(() => chips(reloaded).length > 0);
    expect(chips(reloaded)).to.eql([value]);
  });

  it('holds back the chip of a number that is still counting, and none that it remembers', async () => {
    await reduceMotion(false);
    const { machine, draw } = await open();
    const entrance = (it) => getComputedStyle(part(it, '.chip')).animationName;
    await draw();
    expect(entrance(machine)).to.equal('land');
    const reloaded = await mount('jogadas-machine', { transport: machine.transport });
    await until(() => chips(reloaded).length > 0);
    expect(entrance(reloaded)).to.equal('none');
  });

  it('makes one draw of the taps that come while it connects', async () => {
    const { machine, draws, draw } = await open();
    button(machine, 'SORTEAR').click();
    button(machine, 'SORTEAR').click();
    await draw();
    await draw();
    expect(draws).to.have.length(2);
  });

  it('keeps a tap whose first try at connecting fails', async () => {
    const host = testArcade();
    host.stop();
    const { machine, draws } = await open({ host });
    await press(machine, 'SORTEAR');
    await until(() => button(machine, 'Tentar de novo'));
    host.start();
    await until(() => draws.length > 0);
    expect(draws).to.have.length(1);
  });

  it('keeps its chips through a failed draw and a room that forgot them', async () => {
    const { host, machine, draw } = await open();
    const errors = record(machine, 'vira-error');
    const [first, second] = [await draw(), await draw()];
    host.stop();
    await press(machine, 'SORTEAR');
    await until(() => textOf(machine).includes('Sem conexão com o servidor.'));
    expect(chips(machine)).to.eql([second.value, first.value]);
    expect(errors.map(({ code }) => code)).to.eql(['offline']);

    await host.advance(8000);
    host.start();
    const third = await draw();
    expect(chips(machine)).to.eql([third.value, second.value, first.value]);
    expect(button(machine, 'Tentar de novo') === undefined).to.equal(true);
  });

  it('shows a wordmark as text, in place of the default name', async () => {
    const { machine } = await open();
    expect(part(machine, 'h1').textContent.trim()).to.equal('FORTUNE TIGER · ALGORITMO');
    machine.setAttribute('wordmark', '<b>Onça</b> · B · C');
    await machine.updateComplete;
    expect(textOf(part(machine, 'h1'))).to.equal('<b>Onça</b> · B · C');
    expect(textOf(machine)).not.to.match(/tiger/i);
  });

  it('speaks English, and keeps no session or token', async () => {
    const { machine, draws } = await open({ lang: 'EN-us' });
    await press(machine, 'DRAW');
    await until(() => draws.length > 0);
    expect([...machine.transport.store.keys()]).to.eql(['jogadas-room']);
  });
});
