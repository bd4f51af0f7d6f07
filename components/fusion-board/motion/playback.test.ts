import { expect } from 'chai';
import { seededChance } from '../../../party/platform/chance.ts';
import { viewOf } from '../../../party/fusion/rules/run.ts';
import { STAGES } from '../../../party/fusion/rules/stages/index.ts';
import { legalSwaps } from '../../../party/fusion/rules/swap.ts';
import { greedyBot } from '../../../party/fusion/rules/bots/greedy.ts';
import { runOf, runOn } from '../../../party/fusion/rules/testing/fixtures.ts';
import { board } from '../../../party/fusion/rules/testing/picture.ts';
import { mount, queryAll, reduceMotion, textOf } from '../../core/testing/dom.ts';
import { FUSING_SWAP, menagerie } from '../testing/runs.ts';
import {
  labels,
  playFor,
  playOut,
  rendered,
  spritesOf,
  spritesOnScreen,
  stopTime,
  tapBooster,
  tapSwap,
} from '../testing/screen.ts';
import '../testing/staged-run.ts';

async function staged(run = menagerie(), slow = false) {
  stopTime();
  const game = await mount('staged-run', { run, slow });
  await rendered();
  return game;
}

const onScreen = (game) => spritesOnScreen(game, game.run.board);
const expectRoomsBoard = (game) => expect(onScreen(game)).to.eql(spritesOf(game.run.board));
const shownMoves = (game) => textOf(queryAll(game, '.moves b')[0]);

for (const stage of [STAGES[3], STAGES[4], STAGES[7]]) {
  it(`the tiles on screen after each animation are the room's board, on stage ${stage.id}`, async () => {
    const game = await staged(runOf(stage));
    const chance = seededChance(stage.id);
    while (game.run.status.type === 'playing' && game.run.turn < 6) {
      const { turn } = game.run;
      tapSwap(game, greedyBot(viewOf(game.run), chance));
      await playOut();
      expect(game.run.turn).to.equal(turn + 1);
      expectRoomsBoard(game);
    }
  });
}

for (const [pair, name] of Object.entries({
  'f w|': 'Fogo cruzado!',
  'f w*': 'Supercruz!',
  'f* w*': 'Erupção!',
  'e@ w': 'Revoada!',
  'e@ w*': 'Meteoros!',
  'e@ w@': 'Fúria ancestral!',
})) {
  it(`swapping ${pair} calls up a dragon, says "${name}" and ends on the room's board`, async () => {
    const picture = [
      'W L F O E S',
      'S F A L W E',
      `E W ${pair} F A`,
      'L A E F S L',
      'W~ S~~ L W A E',
    ];
    const game = await staged(runOn(board([picture.join('\n')])));
    tapSwap(game, { from: 14, to: 15 });
    await playFor(0.2);
    await playFor(0.1);
    expect(queryAll(game, '.summoned fusion-dragon')).to.have.length(1);
    await playFor(0.75);
    expect(queryAll(game, '.shout').map(textOf)).to.eql([name]);
    await playOut();
    expectRoomsBoard(game);
  });
}

for (const booster of ['Embaralhar', 'Misturar']) {
  it(`${booster} ends on the room's board`, async () => {
    const game = await staged();
    const before = onScreen(game);
    tapBooster(game, booster);
    await playOut();
    expect(onScreen(game)).not.to.eql(before);
    expectRoomsBoard(game);
  });
}

it('a swap moves on the next frame, before the room answers, and is not played twice', async () => {
  const game = await staged(menagerie(), true);
  tapSwap(game, FUSING_SWAP);
  await playFor(1 / 60);
  expect(onScreen(game)).not.to.eql(spritesOf(game.run.board));
  await playOut();
  expect(onScreen(game)).to.include.members(['27: gem water × 1', '35: gem fire × 1']);
  game.answer();
  await playOut();
  expectRoomsBoard(game);
});

it('a swap that matches nothing springs back and asks nothing of the room', async () => {
  const game = await staged(menagerie(), true);
  tapSwap(game, { from: 0, to: 1 });
  await playFor(0.1);
  expect(onScreen(game)).not.to.eql(spritesOf(game.run.board));
  await playOut();
  expectRoomsBoard(game);
  expect([game.asked, shownMoves(game)]).to.eql([[], '20']);
  expect(textOf(game)).to.contain('Essa troca não combina nada.');
});

it('a swap that the room refuses is taken back, with its move', async () => {
  const game = await staged(menagerie(), true);
  tapSwap(game, FUSING_SWAP);
  await playOut();
  expect(shownMoves(game)).to.equal('19');
  game.tell();
  await playOut();
  expectRoomsBoard(game);
  expect(shownMoves(game)).to.equal('20');
});

it('labels and spoken counters follow the room while the tiles have yet to move', async () => {
  const game = await staged();
  const before = onScreen(game);
  tapSwap(game, FUSING_SWAP);
  await rendered();
  expect(onScreen(game)).to.eql(before);
  expect(labels(game).join()).to.contain('Filhote de Fogo');
  expect(textOf(game)).to.contain(`Jogadas: 19. Pontos: ${game.run.score}.`);
});

it('a swap made during a cascade is played, on the board that the room has', async () => {
  const game = await staged();
  tapSwap(game, FUSING_SWAP);
  await playFor(0.2);
  await playFor(0.25);
  tapSwap(game, legalSwaps(game.run.board)[0]);
  await playOut();
  expect(game.run.turn).to.equal(2);
  expectRoomsBoard(game);
});

it('a swap made before the room has answered the last one waits for its turn', async () => {
  const game = await staged(menagerie(), true);
  tapSwap(game, FUSING_SWAP);
  tapSwap(game, { from: 22, to: 30 });
  expect(game.asked).to.have.length(1);
  game.answer();
  await rendered();
  expect(game.asked).to.eql([{ type: 'run.swap', turn: 1, from: 22, to: 30 }]);
  game.answer();
  await playOut();
  expectRoomsBoard(game);
});

it("a reconnection in mid-cascade cuts to the room's board", async () => {
  const game = await staged();
  tapSwap(game, { from: 9, to: 10 });
  await playFor(0.2);
  await playFor(0.55);
  game.tell();
  await rendered();
  expectRoomsBoard(game);
});

it('with reduced motion the result is there at once', async () => {
  await reduceMotion();
  const game = await staged();
  tapSwap(game, FUSING_SWAP);
  await rendered();
  expectRoomsBoard(game);
  expect(shownMoves(game)).to.equal('19');
});

it('hiding the tab ends a cascade at once', async () => {
  const game = await staged();
  tapSwap(game, { from: 41, to: 42 });
  await playFor(0.2);
  Object.defineProperty(document, 'hidden', { value: true, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
  delete document.hidden;
  await rendered();
  expectRoomsBoard(game);
});
