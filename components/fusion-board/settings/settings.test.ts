import { expect } from 'chai';
import { http, OPERATOR } from '../../../party/testing/arcade.ts';
import {
  button,
  mount,
  press,
  queryAll,
  reduceMotion,
  textOf,
  until,
} from '../../core/testing/dom.ts';
import { googleAds } from '../ads/google.ts';
import { gameOf } from '../testing/game.ts';
import { openGame, tapSwap } from '../testing/screen.ts';

beforeEach(() => reduceMotion());

const choose = async (element, text) =>
  (
    await until(() => queryAll(element, '.segments label').find((it) => textOf(it) === text))
  ).click();

async function fill(element, selector, value, event = 'input') {
  const field = await until(() => queryAll(element, selector)[0]);
  field.value = value;
  field.dispatchEvent(new Event(event));
}

describe('20 Modais', () => {
  it('Config: each setting takes effect at once, and is there on another device', async () => {
    const { element, game, guest, analytics } = await openGame();
    const vibrations = [];
    navigator.vibrate = (ms) => vibrations.push(ms);
    game.showSettings();
    await fill(element, '[type="range"]', '30', 'change');
    await choose(element, 'Desligada');
    await choose(element, 'Leve');
    await choose(element, 'EN');
    await until(() => textOf(element).includes('Replay tutorial'));
    game.preferences.vibrate(10);
    expect(vibrations).to.eql([]);

    await until(() => game.me.preferences.language === 'en');
    expect((await guest.me()).preferences).to.eql({
      sound: 30,
      music: 40,
      vibration: false,
      language: 'en',
      quality: 'low',
    });
    expect(analytics).to.deep.include({ name: 'settings_change', setting: 'sound', value: 30 });
  });

  it('Config: the mute is there, and keeps its place whether the sound is on or off', async () => {
    const { element, game } = await openGame();
    game.showSettings();
    const settings = await until(() => queryAll(element, 'fusion-settings')[0]);
    const mute = await until(() => button(settings, 'Silenciar'));
    for (const state of ['está desligado', 'está ligado']) {
      mute.click();
      await until(() => textOf(settings).includes(state));
      expect(mute.isConnected).to.equal(true);
    }
  });

  it('Config: a change made offline outlives a reload, and then reaches the server', async () => {
    const { element, game, host, transport } = await openGame();
    host.stop();
    game.preferences.set('language', 'en');
    element.remove();
    host.start();
    const again = await mount('fusion-board', { transport });
    expect(again.language).to.equal('en');
    const reloaded = await gameOf(again);
    await until(() => reloaded.me.preferences.language === 'en');
  });

  it('Suporte: a ticket goes with its technical data, and a short one is explained', async () => {
    const { element, game, host, analytics } = await openGame();
    game.showSettings();
    await press(element, 'Suporte');
    await press(element, 'Enviar');
    await until(() => textOf(element).includes('Escreva pelo menos 10 letras'));
    await fill(element, 'textarea', 'A peça sumiu no meio da fase.');
    await press(element, 'Enviar');
    await until(() => textOf(element).includes('Seu protocolo'));
    const { body } = await http(host, '/api/admin/partners/demo/tickets', undefined, OPERATOR);
    expect(body.rows[0].technical).to.include({ userAgent: navigator.userAgent });
    expect(analytics).to.deep.include({ name: 'support_submit', topic: 'bug' });
  });

  it('Fluxos completos sem travar gameplay: the tutorial points, play goes on, and each modal closes by its X', async () => {
    const { element, game, analytics } = await openGame();
    let pointed;
    game.play(1);
    const stage = await until(() => queryAll(element, 'fusion-stage')[0]);
    for (const title of ['Combine três', 'Olhe a meta', 'Funda peças', 'Travou?']) {
      await until(() => textOf(element).includes(title) && stage.hint && stage.hint !== pointed);
      if (title === 'Olhe a meta') {
        game.showSettings();
        await press(element, 'Fechar');
        await until(() => !button(element, 'Fechar'));
      }
      tapSwap(element, (pointed = stage.hint));
    }
    await until(() => game.me.tutorial.rewardedAt);
    expect(analytics.filter(({ name }) => name === 'tutorial_open')).to.have.length(1);
  });
});

describe('rewarded video', () => {
  const watching = async (show) => {
    const visit = await openGame({ properties: { ads: { show } } });
    return { ...visit, watched: visit.game.ads.watch('double') };
  };

  it('is not offered when the page supplies no provider', async () => {
    expect((await openGame()).game.ads.offers('double')).to.equal(false);
  });

  it("tells the provider the player's choice, and pays once the server's wait is over", async () => {
    const requests = [];
    const { game, host, watched } = await watching(async (it) => requests.push(it) && 'viewed');
    const { revision } = game.me;
    await until(() => game.me.revision > revision);
    await host.advance(5000);
    expect(await watched).to.equal(true);
    expect(game.me.items['video-double']).to.equal(1);
    expect(requests).to.eql([{ placement: 'double', personalized: false, language: 'pt-BR' }]);
  });

  it('pays nothing and says why when the provider fails', async () => {
    const { element, watched } = await watching(() => {
      throw new Error('blocked');
    });
    expect(await watched).to.equal(false);
    await until(() => textOf(element).includes('Nenhum vídeo disponível'));
  });

  it("reads each order of callbacks that Google's Ad Placement API documents", async () => {
    const page = {};
    const { show } = googleAds(page);
    const request = { placement: 'revive', personalized: true, language: 'en' };
    expect(await show(request)).to.equal('unavailable');

    page.adsbygoogle[0].onReady();
    const outcomeOf = (callback) => {
      page.adsbygoogle = {
        push(placement) {
          if (callback) placement.beforeReward(() => placement[callback]());
          placement.adBreakDone({});
        },
      };
      return show(request);
    };
    expect(await outcomeOf('adViewed')).to.equal('viewed');
    expect(await outcomeOf('adDismissed')).to.equal('dismissed');
    expect(await outcomeOf()).to.equal('unavailable');
    expect(page.adsbygoogle.requestNonPersonalizedAds).to.equal(0);
  });
});
