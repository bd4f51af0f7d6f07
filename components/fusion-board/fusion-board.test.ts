import { expect } from 'chai';
import { STAGES } from '../../party/fusion/rules/stages/index.ts';
import { legalSwaps } from '../../party/fusion/rules/swap.ts';
import { stageWith } from '../../party/fusion/rules/testing/fixtures.ts';
import { configure, testArcade } from '../../party/testing/arcade.ts';
import { device, playerDevice } from '../client/testing/device.ts';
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
import {
  cells,
  labels,
  playFor,
  playOut,
  rendered,
  spritesOf,
  spritesOnScreen,
  stopTime,
  tapBooster,
  tapSwap,
} from './testing/screen.ts';

const ONE_MOVE_WINS = { goals: [{ type: 'score', target: 10 }] };

beforeEach(() => reduceMotion());

/** A player who has accepted the terms, at the title screen. Each of `stages` changes a plain stage that cannot be won. */
async function arrive(...stages) {
  const host = testArcade();
  if (stages.length > 0) {
    await configure(host, {
      fusion: { stages: stages.map((it, i) => stageWith({ ...it, id: i + 1 })) },
    });
  }
  const { transport, guest } = await playerDevice(host);
  await guest.command({ type: 'consent.accept' });
  return { host, guest, transport, game: await mount('fusion-board', { transport }) };
}

const viewOf = (game) => queryAll(game, 'fusion-stage')[0]?.frame.view;
const says = (game, text) => until(() => textOf(game).includes(text));
const dialogOf = (game) => queryAll(game, 'vira-dialog')[0];
const names = (events) => events.map(({ name }) => name);

async function playing(...stages) {
  const visit = await arrive(...stages);
  const analytics = record(visit.game, 'vira-analytics');
  await press(visit.game, 'JOGAR');
  await until(() => cells(visit.game).length);
  return { ...visit, analytics };
}

async function move(game) {
  const { board, turn } = viewOf(game);
  tapSwap(game, legalSwaps(board)[0]);
  await until(() => viewOf(game).turn > turn);
}

async function accept(game) {
  (await until(() => queryAll(game, 'input')[0])).click();
  await press(game, 'Aceitar');
  await until(() => !dialogOf(game));
}

it('a new visitor is asked for consent first, and nothing is stored until they accept', async () => {
  const host = testArcade();
  const game = await mount('fusion-board', { transport: device(host) });
  await until(() => button(game, 'Aceitar'));
  expect(queryAll(game, 'fusion-title')[0].inert).to.equal(true);
  expect(await accessibilityProblems(game)).to.eql([]);
  await host.settle();
  expect(Object.keys(host.storage()).filter((room) => !room.startsWith('partner/'))).to.eql([]);
  await accept(game);
  expect(queryAll(game, 'fusion-title')[0].inert).to.equal(false);
});

it('after the terms are closed, JOGAR asks again, and then plays', async () => {
  const game = await mount('fusion-board', { transport: device(testArcade()) });
  await press(game, 'Fechar');
  await until(() => !dialogOf(game));
  await press(game, 'JOGAR');
  await accept(game);
  await until(() => cells(game).length);
});

it('a new visitor whose server is down is told so, and asked when it is back', async () => {
  const host = testArcade();
  host.stop();
  const game = await mount('fusion-board', { transport: device(host) });
  await until(() => button(dialogOf(game), 'Tentar de novo'));
  expect(textOf(game)).to.contain(`em ${STAGES[0].moves} jogadas.`);
  host.start();
  await host.advance(5000);
  await accept(game);
});

it('a withdrawal leaves the run, which no reload reopens until the terms are accepted', async () => {
  const { game, transport } = await playing();
  const before = labels(game);
  await press(game, 'Pausa');
  await press(game, 'Privacidade');
  await press(game, 'Retirar consentimento');
  await until(() => cells(game).length === 0);
  game.remove();
  const again = await mount('fusion-board', { transport });
  await accept(again);
  expect(cells(again).length).to.equal(0);
  await press(again, 'JOGAR');
  await until(() => cells(again).length);
  expect(labels(again)).to.eql(before);
});

it('terms that changed while the page was open are asked for at the next start', async () => {
  const { host, game } = await arrive();
  await until(() => button(game, 'Carteira: 1.000 $VIRA'));
  await configure(host, { consent: { termsVersion: '2' } });
  await press(game, 'JOGAR');
  await says(game, 'Os termos mudaram');
  expect(cells(game).length).to.equal(0);
});

it('the balance on the title is live, and opens the wallet', async () => {
  const { game, guest } = await arrive();
  await until(() => button(game, 'Carteira: 1.000 $VIRA'));
  await guest.grant({ amount: 50 });
  await press(game, 'Carteira: 1.050 $VIRA');
  await says(game, 'Extrato');
  expect(await accessibilityProblems(game)).to.eql([]);
});

it('a locked stage says what opens it, and cannot be played', async () => {
  const { game } = await arrive();
  await press(game, 'Fase seguinte');
  await says(game, 'Vença a fase 1 para abrir esta.');
  expect(button(game, 'JOGAR').disabled).to.equal(true);
});

it("a move tells the host page the room's score and moves", async () => {
  const { game, analytics } = await playing({});
  const moves = record(game, 'fusion-move');
  await move(game);
  const { score } = viewOf(game);
  expect(score).to.be.above(0);
  expect(moves).to.eql([{ score, movesLeft: 19 }]);
  expect(analytics).to.eql([
    { name: 'level_start', stage: 1 },
    { name: 'move_made', stage: 1, score, movesLeft: 19 },
  ]);
});

it('a reload returns to the same board', async () => {
  const { game, transport } = await playing();
  await move(game);
  const before = labels(game);
  game.remove();
  const again = await mount('fusion-board', { transport });
  await until(() => cells(again).length);
  expect(labels(again)).to.eql(before);
});

it('a booster is spent once for a double tap, and then says that it is gone', async () => {
  const { host, game, analytics } = await playing({
    boosters: { revive: 2, shuffle: 2, remix: 0 },
  });
  tapBooster(game, 'Embaralhar');
  tapBooster(game, 'Embaralhar');
  await until(() => viewOf(game).turn);
  await host.settle();
  expect(viewOf(game)).to.deep.include({
    movesLeft: 20,
    boosters: { revive: 2, shuffle: 1, remix: 0 },
  });
  expect(analytics.at(-1)).to.eql({ name: 'booster_used', stage: 1, booster: 'shuffle' });
  tapBooster(game, 'Misturar');
  await says(game, 'Misturar acabou nesta partida.');
  tapBooster(game, 'Reviver');
  await says(game, 'Reviver dá +3 jogadas quando as suas acabarem.');
});

it('a victory shows its stars and leads to the next stage', async () => {
  const { game, analytics } = await playing(ONE_MOVE_WINS, { moves: 7 });
  const ends = record(game, 'fusion-end');
  await move(game);
  const { score, status } = viewOf(game);
  await says(game, 'Vitória!');
  expect(queryAll(game, '.stars')[0].ariaLabel).to.equal(`${status.stars} de 3 estrelas`);
  expect(ends).to.have.length(1);
  expect(ends[0]).to.include({ stage: 1, result: 'won', score, stars: status.stars });
  await press(game, 'Próxima fase');
  await says(game, 'Jogadas: 7.');
  expect(dialogOf(game) === undefined).to.equal(true);
  expect(names(analytics)).to.eql([
    'level_start',
    'move_made',
    'level_end',
    'victory_open',
    'level_start',
  ]);
});

it('after a victory the title offers the next stage, and keeps the best score of the last', async () => {
  const { game } = await playing(ONE_MOVE_WINS, {});
  await move(game);
  const best = viewOf(game).score.toLocaleString('pt-BR');
  await press(game, 'Início');
  await says(game, 'Fase 2');
  await press(game, 'Fase anterior');
  await says(game, `Recorde ${best}`);
});

it('the end is told at once, while its dialog waits for the cascade', async () => {
  await reduceMotion(false);
  stopTime();
  const { game } = await playing(ONE_MOVE_WINS);
  const ends = record(game, 'fusion-end');
  await move(game);
  expect([ends.length, !!dialogOf(game)]).to.eql([1, false]);
  await playOut();
  expect(textOf(dialogOf(game))).to.contain('Você venceu todas as fases!');
});

it('out of moves, +3 goes on with the same board for as long as it is allowed', async () => {
  const { game, analytics } = await playing({
    moves: 1,
    boosters: { revive: 1, shuffle: 0, remix: 0 },
  });
  await move(game);
  const before = labels(game);
  await says(game, 'Suas jogadas acabaram.');
  const missing = (1_000_000 - viewOf(game).score).toLocaleString('pt-BR');
  expect(textOf(dialogOf(game))).to.contain(`Faça ${missing} pontos`);
  expect(queryAll(dialogOf(game), '.drops .icon')).to.have.length(8);
  await press(game, '+3 jogadas');
  await says(game, 'Jogadas: 3.');
  expect(labels(game)).to.eql(before);
  expect(names(analytics).slice(2)).to.eql(['defeat_open', 'booster_used', 'continue_accept']);

  for (let left = 3; left > 0; left--) await move(game);
  await until(() => button(game, 'Jogar de novo'));
  expect(!!button(game, '+3 jogadas')).to.equal(false);
  await press(game, 'Jogar de novo');
  await says(game, 'Jogadas: 1. Pontos: 0.');
});

it('the pause explains fusion, and giving up there ends the run', async () => {
  const { game, analytics } = await playing();
  const ends = record(game, 'fusion-end');
  await press(game, 'Pausa');
  await says(game, '4 em linha');
  await press(game, 'Desistir');
  await says(game, 'Você desistiu desta fase.');
  await until(() => names(analytics).includes('give_up'));
  expect(ends[0]).to.include({ result: 'lost', reason: 'gave-up' });
  expect(names(analytics)).to.have.members(['level_start', 'level_end', 'defeat_open', 'give_up']);
});

it('a second tab takes the run over, and the first can take it back', async () => {
  const { game, transport } = await playing();
  const second = await mount('fusion-board', { transport });
  await says(game, 'Em outra aba');
  await until(() => cells(second).length);
  await move(second);
  await press(game, 'Jogar aqui');
  await says(second, 'Em outra aba');
  await until(() => viewOf(game).turn === 1);
  expect(labels(game)).to.eql(labels(second));
});

it('with the server down it says so, and starts by itself when the server is back', async () => {
  const { host, game } = await arrive();
  host.stop();
  await press(game, 'JOGAR');
  await until(() => button(game, 'Tentar de novo'));
  host.start();
  await host.advance(5000);
  await until(() => cells(game).length);
  expect(textOf(game)).not.to.contain('Sem conexão');
});

it("a crash in mid-cascade costs no move, and play resumes on the room's board", async () => {
  await reduceMotion(false);
  stopTime();
  const { host, game } = await playing({});
  const moves = record(game, 'fusion-move');
  await move(game);
  await playFor(0.2);
  host.stop();
  await until(() => queryAll(game, 'fusion-stage')[0].offline);
  const { board } = viewOf(game);
  tapSwap(game, legalSwaps(board)[0]);
  host.start();
  await until(() => !queryAll(game, 'fusion-stage')[0].offline);
  await playOut();
  expect(spritesOnScreen(game, board)).to.eql(spritesOf(board));
  await move(game);
  expect(moves.map(({ movesLeft }) => movesLeft)).to.eql([19, 18]);
});

it('it changes language in the middle of a run', async () => {
  const { game } = await playing({});
  game.lang = 'en';
  await says(game, 'Moves: 20. Score: 0. Score 1,000,000 points.');
  expect(labels(game)[1]).to.match(/, row 1, column 2$/);
});

it('no screen has an accessibility problem', async () => {
  const { game } = await arrive(ONE_MOVE_WINS, { moves: 1 });
  const check = async (text) => {
    await says(game, text);
    expect(await accessibilityProblems(game), text).to.eql([]);
  };
  await check('JOGAR');
  await press(game, 'JOGAR');
  await check('Jogadas: 20');
  await press(game, 'Pausa');
  await check('Continuar');
  await press(game, 'Continuar');
  await move(game);
  await check('Vitória!');
  await press(game, 'Próxima fase');
  await says(game, 'Jogadas: 1.');
  await move(game);
  await check('Derrota');
});

it('in every box the board and the buttons fit, and none covers another', async () => {
  const { game } = await playing({ ...STAGES[7] });
  for (const [width, height] of [
    [300, 520],
    [360, 560],
    [375, 667],
    [667, 375],
    [768, 760],
    [768, 1024],
    [1280, 720],
  ]) {
    Object.assign(game.style, { width: `${width}px`, height: `${height}px` });
    await rendered();
    const box = game.getBoundingClientRect();
    const parts = queryAll(game, '[role="grid"], button, .hud .plaque').map((it) => ({
      name: `${it.ariaLabel ?? it.className} at ${width} × ${height}`,
      isButton: it.localName === 'button',
      ...it.getBoundingClientRect().toJSON(),
    }));
    for (const a of parts) {
      const isInside =
        a.left >= box.left && a.right <= box.right && a.top >= box.top && a.bottom <= box.bottom;
      const overlaps = (b) =>
        b !== a &&
        a.left < b.right - 1 &&
        b.left < a.right - 1 &&
        a.top < b.bottom - 1 &&
        b.top < a.bottom - 1;
      expect(isInside, a.name).to.equal(true);
      expect(parts.find(overlaps)?.name, a.name).to.equal(undefined);
      if (a.isButton) expect(Math.min(a.width, a.height), a.name).to.be.at.least(44);
    }
  }
});
