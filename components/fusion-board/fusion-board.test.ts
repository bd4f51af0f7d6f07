import { expect } from 'chai';
import { legalSwaps } from '../../party/fusion/rules/swap.ts';
import { stageWith } from '../../party/fusion/rules/testing/fixtures.ts';
import { easyStages, reach } from '../../party/fusion/testing/player.ts';
import { MINUTE_MS } from '../../party/platform/rules/time.ts';
import { configure, testArcade } from '../../party/testing/arcade.ts';
import { device } from '../client/testing/device.ts';
import {
  button,
  mount,
  press,
  queryAll,
  record,
  reduceMotion,
  shows,
  textOf,
  until,
} from '../core/testing/dom.ts';
import { BOOT_VERSION } from './boot/version.ts';
import { SHORTCUTS } from './features.ts';
import { PAGES } from './pages.ts';
import { arrange, gameOf } from './testing/game.ts';
import { cells, labels, openGame, rendered, tapSwap } from './testing/screen.ts';

const stagesOf = (stages, more = {}) => ({ config: { fusion: { stages, ...more } } });
const ENDLESS = stagesOf([stageWith({ id: 1 })]);

const one = (element, selector) => queryAll(element, selector)[0];
const named = (events, prefix) => events.filter(({ name }) => name.startsWith(prefix));
const frameOf = (element) => one(element, 'fusion-stage')?.frame;

/** Mounts the tag, and hears it from its first event. */
async function boot(transport, properties = {}) {
  const analytics = record(document, 'vira-analytics');
  return { analytics, element: await mount('fusion-board', { transport, ...properties }) };
}

/** A device whose requests for a path hang until `release`. */
function holding(transport, path) {
  const { promise, resolve: release } = Promise.withResolvers();
  const fetch = async (url, init) => {
    if (url.includes(path)) await promise;
    return transport.fetch(url, init);
  };
  return { transport: { ...transport, fetch }, release };
}

async function accept(element) {
  (await until(() => one(element, 'input'))).click();
  await press(element, 'Aceitar');
  await until(() => !one(element, 'vira-consent'));
}

async function playing(opening = ENDLESS) {
  const visit = await openGame(opening);
  await press(visit.element, 'JOGAR');
  await until(() => cells(visit.element).length);
  return visit;
}

async function move(element) {
  const { board, turn } = frameOf(element).view;
  tapSwap(element, legalSwaps(board)[0]);
  await until(() => frameOf(element).view.turn > turn);
}

beforeEach(() => reduceMotion());

describe('01 Carregamento', () => {
  it('Disparo, Progresso, Saída: the bar counts real stages, and home waits for the last', async () => {
    const { transport, release } = holding(
      (await arrange(testArcade(), {})).transport,
      '/campaign',
    );
    const { element, analytics } = await boot(transport);
    expect(textOf(element)).to.contain('Dragon Fusion CARREGANDO');
    await until(() => one(element, '[role="progressbar"]').ariaValueNow === '75');
    expect(textOf(element)).to.contain('Buscando as fases…').and.not.contain('JOGAR');
    release();
    await shows(element, 'JOGAR');
    const told = named(analytics, 'boot_').map(({ name, step }) => step ?? name);
    expect(told.slice(0, 2)).to.eql(['boot_start', 'init']);
    expect(told.slice(2, 4)).to.have.members(['assets', 'session']);
    expect(told.slice(4)).to.eql(['config', 'boot_success']);
  });

  it('Timeout: after 12 s it shows a code and a retry, and a late answer still gets in', async () => {
    const host = testArcade();
    const { transport, release } = holding(device(host), '/api/');
    const { element, analytics } = await boot(transport);
    await until(() => analytics.some(({ step }) => step === 'assets'));
    await host.advance(11_999);
    await rendered();
    expect(textOf(element)).not.to.contain('Tentar novamente');
    await host.advance(1);
    await shows(element, 'Código de erro: boot_timeout (config) Tentar novamente');
    expect(named(analytics, 'boot_fail')).to.eql([
      { name: 'boot_fail', code: 'boot_timeout', ms: 12_000 },
    ]);
    release();
    await until(() => button(element, 'Aceitar'));
  });

  it('DoD Retry funcional offline/online: it fails again while offline, and gets in once online', async () => {
    const host = testArcade();
    host.stop();
    const { element } = await boot(device(host));
    for (let attempt = 0; attempt < 2; attempt++) {
      await shows(element, 'Sem conexão. Tentando de novo…');
      await host.advance(12_000);
      await shows(element, 'offline (config)');
      if (attempt === 1) host.start();
      await press(element, 'Tentar novamente');
    }
    await until(() => button(element, 'Aceitar'));
  });

  it('DoD Crash-free: a wrong partner or host ends at once in a coded error', async () => {
    for (const [properties, code] of [
      [{ partner: 'nobody' }, 'unknown_partner'],
      [{ host: 'ftp://x' }, 'bad_host'],
    ]) {
      const { element } = await boot(device(testArcade()), properties);
      await shows(element, code);
      expect(textOf(element)).to.contain('Este jogo não está disponível nesta página.');
    }
  });

  it('Persistência: lastBootAt and bootVersion are on the device, and on the server after consent', async () => {
    const host = testArcade();
    const transport = device(host);
    const { element } = await boot(transport);
    const game = await gameOf(element);
    const note = { lastBootAt: host.clock.now(), bootVersion: BOOT_VERSION };
    expect(JSON.parse(transport.store.get('fusion:boot'))).to.eql(note);
    await host.settle();
    expect(Object.keys(host.storage()).filter((room) => !room.startsWith('partner/'))).to.eql([]);
    await accept(element);
    await until(() => game.me.home.lastBootAt !== null);
    expect(game.me.home).to.include(note);
  });

  it('Disparo: a cold return goes through it straight back to the live board', async () => {
    const { element, transport } = await playing();
    await move(element);
    const before = labels(element);
    element.remove();
    const { element: again, analytics } = await boot(transport);
    await until(() => cells(again).length);
    expect(labels(again)).to.eql(before);
    expect(named(analytics, 'boot_success')).to.have.length(1);
    expect([...named(analytics, 'home_open'), ...named(analytics, 'level_start')]).to.eql([]);
  });
});

describe('02 Consentimento', () => {
  it('Bloqueio legal: with the terms closed, every way into the game asks for them again', async () => {
    const { element } = await boot(device(testArcade()));
    for (const way of ['Mapa', 'Correio', 'Baú de ouro: Em breve', 'JOGAR']) {
      await press(element, 'Fechar');
      await until(() => !one(element, 'vira-dialog'));
      await press(element, way);
      await until(() => button(element, 'Aceitar'));
    }
    expect(cells(element).length).to.equal(0);
    await accept(element);
    await until(() => cells(element).length);
  });

  it('DoD Registro de consentimento, Sem bloqueio por ads: the terms alone let a newcomer in, on record', async () => {
    const host = testArcade();
    const { element, analytics } = await boot(device(host));
    await until(() => button(element, 'Aceitar'));
    await accept(element);
    expect((await gameOf(element)).me.consent).to.include({
      termsAccepted: true,
      adsPersonalized: false,
      termsVersion: '1',
      acceptedAt: host.clock.now(),
    });
    await until(() => named(analytics, 'consent_').length === 2);
    expect(named(analytics, 'consent_').map(({ name }) => name)).to.eql([
      'consent_open',
      'consent_accept',
    ]);
    await shows(element, '150');
  });

  it('Ads: the choice can be changed later, even in the middle of a run', async () => {
    const { element, game } = await playing();
    await press(element, 'Pausa');
    await press(element, 'Privacidade');
    (await until(() => one(element, 'input[aria-labelledby="ads-name"]'))).click();
    await until(() => game.me.consent.adsPersonalized);
    expect(cells(element).length).to.be.above(0);
  });

  it('Bloqueio legal: a withdrawal leaves the run, which only a new acceptance reopens', async () => {
    const { element, transport } = await playing();
    const before = labels(element);
    await press(element, 'Pausa');
    await press(element, 'Privacidade');
    await press(element, 'Retirar consentimento');
    await until(() => cells(element).length === 0);
    element.remove();
    const { element: again } = await boot(transport);
    await accept(again);
    await shows(again, 'Fase 1 Em andamento');
    await press(again, 'JOGAR');
    await until(() => cells(again).length);
    expect(labels(again)).to.eql(before);
  });

  it('Bloqueio legal: terms that changed while the page was open are asked for at the next start', async () => {
    const { host, element } = await openGame();
    await configure(host, { consent: { termsVersion: '2' } });
    await press(element, 'JOGAR');
    await shows(element, 'Os termos mudaram');
    expect(cells(element).length).to.equal(0);
  });
});

describe('new terms in mid-run', () => {
  async function outdated(properties) {
    const visit = await playing({ ...ENDLESS, properties });
    await configure(visit.host, { ...ENDLESS.config, consent: { termsVersion: '2' } });
    return visit;
  }

  it('let the board go on, and are asked for by a booster, which then works', async () => {
    const { element, game } = await outdated();
    await until(() => one(element, 'fusion-tutorial'));
    await move(element);
    await until(() => !game.me.standing.hasConsent);
    expect(game.isOpen).to.equal(false);
    const { runId, view } = frameOf(element);
    const used = game.command({ type: 'booster.use', runId, booster: 'shuffle', turn: view.turn });
    await accept(element);
    expect((await used).error).to.equal(undefined);
    await until(() => frameOf(element).view.tally.boosters.shuffle === 1);
  });

  it('keep a video from starting until they are accepted', async () => {
    let shown = 0;
    const { element, game } = await outdated({ ads: { show: async () => (shown++, 'dismissed') } });
    const declined = game.ads.watch('revive');
    await until(() => button(element, 'Aceitar'));
    await press(element, 'Fechar');
    expect([await declined, shown]).to.eql([false, 0]);
    await until(() => !one(element, 'vira-consent'));
    const watched = game.ads.watch('revive');
    await accept(element);
    await watched;
    expect(shown).to.equal(1);
  });
});

describe('03 Home', () => {
  it('Jogar: it opens the recommended stage and takes its energy, once for a double tap', async () => {
    const { element, game, analytics } = await openGame({
      ...stagesOf(easyStages(4)),
      prepare: (guest) => reach(guest, 3),
    });
    await shows(element, 'Fase 3');
    const { energy } = game.me.balances;
    await press(element, 'JOGAR');
    button(element, 'JOGAR').click();
    await until(() => frameOf(element));
    expect([frameOf(element).view.stage, game.me.balances.energy]).to.eql([3, energy - 5]);
    expect(analytics).to.deep.include({ name: 'home_play_click', stage: 3 });
    expect(named(analytics, 'level_start')).to.have.length(1);
  });

  it('Jogar: with no energy it starts nothing and offers some, and the bar fills by itself', async () => {
    const { element, game, host } = await openGame({
      config: { fusion: { energy: { starter: { energy: 4 } } } },
    });
    const errors = record(element, 'vira-error');
    await press(element, 'JOGAR');
    await until(() => one(element, 'vira-dialog fusion-energy'));
    expect([errors[0].code, game.me.fusion.liveRun]).to.eql(['no_energy', null]);
    await press(element, 'Fechar');
    await shows(element, 'Energia: 4 mais uma em 5:00');
    await host.advance(5 * MINUTE_MS);
    await shows(element, 'Energia: 5 mais uma em 5:00');
  });

  it('Jogar: with the server down it says so, and starts by itself when the server is back', async () => {
    const { host, element } = await openGame(ENDLESS);
    host.stop();
    await press(element, 'JOGAR');
    await until(() => button(element, 'Tentar de novo'));
    host.start();
    await host.advance(5000);
    await until(() => cells(element).length);
  });

  for (const [name, load] of [
    ['stage card', () => import('./map/card.ts')],
    ['energy dialog', () => import('./energy/energy.ts')],
  ]) {
    it(`Jogar: the ${name} shows that it is busy, and says so when the start fails`, async () => {
      const { element, game, transport } = await openGame(ENDLESS);
      game.show(load, { stage: 1 });
      const dialog = await until(() => one(element, 'vira-dialog'));
      const start = await until(() => one(dialog, '.primary'));
      const { promise, reject } = Promise.withResolvers();
      const { fetch } = transport;
      transport.fetch = () => promise;
      start.click();
      await until(() => start.ariaBusy === 'true');
      reject(new TypeError('offline'));
      await until(() => button(dialog, 'Tentar de novo'));
      transport.fetch = fetch;
      await press(dialog, 'Tentar de novo');
      await until(() => cells(element).length);
    });
  }

  it('Timers, Badges, DoD Badges condizem com estado real: a chest counts down, is flagged, and pays', async () => {
    const { element, host } = await openGame();
    await until(() => button(element, 'Início: 1 pendência'));
    await host.advance(61_000);
    await press(element, 'Baú de prata: 8:59');
    await shows(element, 'Ele sempre traz: 100');
    await press(element, 'Fechar');
    await host.advance(9 * MINUTE_MS);
    await until(() => button(element, 'Início: 2 pendências'));
    await press(element, 'Baú de prata: Abrir');
    await shows(element, 'Você ganhou: 100');
    await press(element, 'Oba!');
    await until(() => button(element, 'Início: 1 pendência'));
    expect(queryAll(element, '.purse[aria-label^="Ouro"]')[0].ariaLabel).to.contain('Ouro: 400');
  });

  it('Badges: the map is flagged for as long as a route chest waits', async () => {
    const { element, guest } = await openGame({
      ...stagesOf(easyStages(3), { campaign: { chestEvery: 1 } }),
      prepare: (player) => reach(player, 2),
    });
    await until(() => button(element, 'Mapa: 1 pendência'));
    await guest.command({ type: 'fusion.claim-chest', stage: 1 });
    await until(() => button(element, 'Mapa'));
  });

  it("Atalhos, DoD Home abre após retorno: home is kept, needs no server, and the page's address stays", async () => {
    const { element, game, host, analytics } = await openGame();
    const [home, address] = [one(element, 'fusion-home'), `${location.href} ${history.length}`];
    await press(element, 'Mapa');
    await until(() => game.me.home.lastSelectedTab === 'map' && !home.isConnected);
    host.stop();
    await press(element, 'Início: 1 pendência');
    await until(() => home.isConnected);
    expect(`${location.href} ${history.length}`).to.equal(address);
    expect(named(analytics, 'home_')).to.eql([
      { name: 'home_feature_click', feature: 'map' },
      { name: 'home_feature_click', feature: 'home' },
      { name: 'home_open' },
    ]);
  });

  it('Moedas: the wallet is live, and opens over home', async () => {
    const { element, guest } = await openGame();
    await guest.grant({ amount: 50 });
    await press(element, 'Carteira: 1.050 $VIRA');
    await shows(element, 'Extrato');
  });

  it('a page whose script does not come says so, and a retry fetches it', async () => {
    const { element, game } = await openGame();
    const { map } = PAGES;
    PAGES.map = () => ((PAGES.map = map), Promise.reject(new Error('offline')));
    await press(element, 'Mapa');
    await shows(element, 'Esta tela não carregou.');
    await press(element, 'Tentar de novo');
    await until(() => game.navigation.page?.isConnected);
  });

  it('UX: with every shortcut and tab, JOGAR and all else fit every box, uncovered', async () => {
    const prepare = (guest) => reach(guest, 3);
    const { element } = await openGame({ ...stagesOf(easyStages(3)), prepare });
    expect(queryAll(element, '.home .entry').length).to.equal(SHORTCUTS.length);
    for (const [width, height] of [
      [300, 520],
      [375, 667],
      [568, 320],
      [667, 375],
      [844, 390],
      [768, 760],
      [1280, 720],
    ]) {
      Object.assign(element.style, { width: `${width}px`, height: `${height}px` });
      await rendered();
      const box = element.getBoundingClientRect();
      const parts = queryAll(element, 'button:not(.pet), p.purse, .banner h2');
      const boxes = parts.map((it) => it.getBoundingClientRect());
      boxes.forEach((a, i) => {
        const name = `${parts[i].ariaLabel ?? textOf(parts[i])} at ${width} × ${height}`;
        const meets = (b) =>
          a.left < b.right - 1 &&
          b.left < a.right - 1 &&
          a.top < b.bottom - 1 &&
          b.top < a.bottom - 1;
        const isInside =
          a.left >= box.left && a.right <= box.right && a.top >= box.top && a.bottom <= box.bottom;
        expect([isInside, boxes.filter(meets).length], name).to.eql([true, 1]);
        if (parts[i].matches('button'))
          expect(Math.min(a.width, a.height), name).to.be.at.least(44);
      });
    }
  });
});

describe('a run', () => {
  it('tells the host page its moves and its end, and leads home to the next stage', async () => {
    const { element } = await playing(stagesOf(easyStages(2)));
    const [moves, ends] = [record(element, 'fusion-move'), record(element, 'fusion-end')];
    await move(element);
    const { score, movesLeft } = frameOf(element).view;
    expect(moves).to.eql([{ score, movesLeft }]);
    expect(ends.map(({ result, stage }) => [result, stage])).to.eql([['won', 1]]);
    await until(() => one(element, 'fusion-stage').inert);
    await press(element, 'Início');
    await shows(element, 'Fase 2');
  });

  it('has a pause that explains fusion, where giving up ends it', async () => {
    const { element } = await playing();
    await press(element, 'Pausa');
    await shows(element, '4 em linha');
    await press(element, 'Desistir');
    await shows(element, 'Você desistiu desta fase.');
  });

  it('Dobra recompensa: a chip tells that a victory can be doubled, and for what', async () => {
    const { element, game } = await playing();
    await press(element, '×2: Dobra recompensa');
    await shows(element, `em dobro por: ${game.me.fusion.doublePrice}`);
    expect(textOf(element)).not.to.contain('assista a um vídeo');
    await press(element, 'Continuar');
    await until(() => !game.isOpen);
  });

  it('shows the tutorial again whenever it is asked for, and closes it only once', async () => {
    const prepare = (guest) => guest.command({ type: 'tutorial.close' });
    const { element, game } = await playing({ ...ENDLESS, prepare });
    const [sent, command] = [[], game.command.bind(game)];
    game.command = (it) => (sent.push(it.type), command(it));
    for (let time = 0; time < 2; time++) {
      game.showSettings();
      await press(element, 'Rever tutorial');
      await shows(element, 'Combine três');
      one(one(element, 'fusion-tutorial'), 'button').click();
      await until(() => !game.me.tutorial.isDue && !game.isOpen);
      await move(element);
    }
    await rendered();
    expect(sent.filter((type) => type === 'tutorial.close')).to.have.length(2);
  });

  it("resumes on the room's board when the connection is lost in mid-cascade", async () => {
    const { element, game, host } = await playing();
    await reduceMotion(false);
    await move(element);
    await until(() => one(element, '.stage.busy'));
    const { board, score } = frameOf(element).view;
    const expected = labels(element);
    host.stop();
    await until(() => !game.run.isOnline);
    host.start();
    await host.advance(5000);
    await until(() => game.run.isOnline && !one(element, '.stage.busy'));
    expect(one(element, 'fusion-stage').picture.view).to.deep.include({ board, score, turn: 1 });
    expect(labels(element)).to.eql(expected);
    await move(element);
  });

  it('is taken over by a second tab, and the first can take it back', async () => {
    const { element, transport } = await playing();
    const { element: second } = await boot(transport);
    await shows(element, 'Em outra aba');
    await until(() => cells(second).length);
    await move(second);
    await press(element, 'Jogar aqui');
    await shows(second, 'Em outra aba');
    await until(() => frameOf(element).view.turn === 1);
    await rendered();
    expect(labels(element)).to.eql(labels(second));
  });

  it('changes language with its tag', async () => {
    const { element } = await playing();
    element.lang = 'en';
    await until(() => labels(element)[1].endsWith(', row 1, column 2'));
  });
});
