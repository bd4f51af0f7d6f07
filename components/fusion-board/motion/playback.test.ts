import { ContextProvider } from '@lit/context';
import { expect } from 'chai';
import { mustPlay } from '../../../party/fusion/rules/bots/play-out.ts';
import { viewOf } from '../../../party/fusion/rules/run.ts';
import { legalSwaps } from '../../../party/fusion/rules/swap.ts';
import {
  bossWith,
  charged,
  runOf,
  runOn,
  SEED,
  stageWith,
} from '../../../party/fusion/rules/testing/fixtures.ts';
import { board } from '../../../party/fusion/rules/testing/picture.ts';
import { mount, queryAll, reduceMotion, textOf } from '../../core/testing/dom.ts';
import { Visibility } from '../../core/visibility.ts';
import '../grid/grid.ts';
import { preferencesContext } from '../settings/preferences.ts';
import { FUSING_SWAP, menagerie } from '../testing/runs.ts';
import {
  playFor,
  playOut,
  rendered,
  spritesOf,
  spritesOnScreen,
  stopTime,
} from './testing/playback.ts';

/** A grid with the rules for its room. A `slow` room answers only when it is told to. */
async function staged(run = menagerie(), { slow = false, ...properties } = {}) {
  stopTime();
  const frameOf = (steps) => ({ runId: 'staged', view: viewOf(run), steps });
  const grid = await mount('fusion-grid', { frame: frameOf([]), ...properties });
  const game = {
    grid,
    asked: [],
    run: () => run,
    shown: viewOf(run),
    tell: (steps = []) => (grid.frame = frameOf(steps)),
    act(action) {
      const played = mustPlay(run, { turn: run.turn, ...action });
      run = played.run;
      game.tell(played.steps);
    },
    answer: () => game.act({ type: 'run.swap', ...game.asked.shift() }),
    cells: () => queryAll(grid, '[role="gridcell"]'),
    labels: () => game.cells().map((cell) => cell.ariaLabel),
    tap: ({ from, to }) => [from, to].forEach((cell) => game.cells()[cell].click()),
    sprites: () => spritesOnScreen(grid),
    expectRoomsBoard: () => expect(game.sprites()).to.eql(spritesOf(run.board)),
    /** Plays on until the canvas shows a look of this name. */
    async until(name) {
      for (let i = 0; i < 100 && !game.sprites().join().includes(name); i++) await playFor(0.05);
      expect(game.sprites().join()).to.contain(name);
    },
  };
  grid.style.width = '320px';
  grid.addEventListener('picture', ({ detail }) => (game.shown = detail.view));
  grid.addEventListener('swap', ({ detail }) => {
    game.asked.push(detail);
    if (!slow) queueMicrotask(game.answer);
  });
  grid.theatre.measure();
  await rendered();
  return game;
}

const quarry = (changes = {}) =>
  runOn(
    board`
      W  L   x  O  E  S
      S  F&  F  L  W  E
      E  X   S  F  A  S
      L  A   E  F  S  L
      W~ S~~ L  W  A  E`,
    changes,
  );
/** In `quarry`, this lines up three of Fogo, one of them chained. */
const FREEING_SWAP = { from: 15, to: 9 };

it('the canvas paints each piece in its own cell, in its colour', async () => {
  const { grid, cells } = await staged();
  const { canvas } = grid.theatre;
  const area = canvas.getBoundingClientRect();
  const pixelOf = (cell) => {
    const { x, y, width } = cells()[cell].getBoundingClientRect();
    const scale = canvas.width / area.width;
    const place = [x + width * 0.5 - area.x, y + width * 0.35 - area.y].map((it) => it * scale);
    return [...canvas.getContext('2d').getImageData(...place, 1, 1).data];
  };
  const [water, fire, hole] = [0, 2, 56].map(pixelOf);
  expect(water[2] - water[0]).to.be.above(80);
  expect(fire[0] - fire[2]).to.be.above(80);
  expect([water[3], fire[3], hole[3]]).to.eql([255, 255, 0]);
});

for (const [pair, name] of Object.entries({
  'f w|': 'Fogo cruzado!',
  'f w*': 'Supercruz!',
  'f* w*': 'Erupção!',
  'e@ w': 'Revoada!',
  'e@ w*': 'Meteoros!',
  'e@ w@': 'Fúria ancestral!',
})) {
  it(`swapping ${pair} calls up a dragon, says "${name}" and ends on the room's board`, async () => {
    const picture = `W L F O E S\nS F A L W E\nE W ${pair} F A\nL A X F& S L\nW~ S~~ L W A E`;
    const game = await staged(runOn(board([picture])));
    game.tap({ from: 14, to: 15 });
    await game.until(': dragon');
    await game.until(name);
    await playOut();
    game.expectRoomsBoard();
  });
}

it('a chain snaps and rocks crack, and their labels say what they are', async () => {
  const game = await staged(quarry());
  expect(game.labels()).to.include.members([
    'Rocha, linha 1, coluna 3',
    'Fogo na corrente, linha 2, coluna 2',
    'Rocha dura, linha 3, coluna 2',
  ]);
  game.tap({ from: 7, to: 6 });
  await playOut();
  expect(textOf(game.grid)).to.contain('não saem do lugar');
  game.tap(FREEING_SWAP);
  await game.until('links');
  await game.until('rubble');
  await playOut();
  game.expectRoomsBoard();
});

for (const attack of ['freeze', 'chain', 'rock']) {
  it(`a boss takes hits, marks its cells for eye and ear, and its ${attack} lands`, async () => {
    const game = await staged(runOn(menagerie().board, bossWith({ attack, cells: 6 })));
    const marked = () => game.labels().flatMap((it, cell) => (/na mira/.test(it) ? cell : []));
    game.tap(FUSING_SWAP);
    await game.until('orb fire');
    await playOut();
    expect(marked()).to.eql(game.shown.boss.threatened).and.have.length(6);
    expect(queryAll(game.grid, '.threats .mark')).to.have.length(6);
    game.tap(legalSwaps(game.run().board)[0]);
    await playOut();
    game.expectRoomsBoard();
    expect([marked(), queryAll(game.grid, '.mark').length]).to.eql([[], 0]);
  });
}

for (const booster of ['shuffle', 'remix']) {
  it(`${booster} ends on the room's board`, async () => {
    const game = await staged(quarry());
    const before = game.sprites();
    game.act({ type: 'run.boost', booster });
    await playOut();
    expect(game.sprites()).not.to.eql(before);
    game.expectRoomsBoard();
  });
}

it('an undo brings back every piece, rock, chain and layer of ice', async () => {
  const game = await staged(quarry({ kit: 'b' }));
  const before = game.sprites();
  game.tap(FREEING_SWAP);
  await playOut();
  game.act({ type: 'run.boost', booster: 'undo' });
  await playOut();
  expect([game.sprites(), game.shown.movesLeft]).to.eql([before, 20]);
});

it('a hint is pointed at and spoken, but not while pieces move', async () => {
  const game = await staged(menagerie(), { hint: FUSING_SWAP });
  expect(textOf(game.grid)).to.contain('Troque Fogo, linha 4, coluna 4, com Água, linha 5');
  expect(queryAll(game.grid, '.hand')).to.have.length(1);
  game.tap(FUSING_SWAP);
  await rendered();
  expect(queryAll(game.grid, '.hand')).to.have.length(0);
});

it('a Turbo that starts in mid-cascade waits for it', async () => {
  const game = await staged(runOn(menagerie().board, { kit: 'b' }));
  game.tap(FUSING_SWAP);
  await playFor(0.1);
  game.act({ type: 'run.boost', booster: 'turbo', until: 1 });
  await game.until('half shell');
  await game.until('Turbo!');
});

it('a swap moves on the next frame, before the room answers, and is not played twice', async () => {
  const game = await staged(menagerie(), { slow: true });
  game.tap(FUSING_SWAP);
  await playFor(1 / 60);
  expect(game.sprites()).not.to.eql(spritesOf(game.run().board));
  await playOut();
  expect(game.sprites()).to.include.members(['27: gem water × 1', '35: gem fire × 1']);
  game.answer();
  await playOut();
  game.expectRoomsBoard();
});

it('a swap that matches nothing springs back and asks nothing of the room', async () => {
  const game = await staged(menagerie(), { slow: true });
  game.tap({ from: 0, to: 1 });
  await playFor(0.1);
  expect(game.sprites()).not.to.eql(spritesOf(game.run().board));
  await playOut();
  game.expectRoomsBoard();
  expect([game.asked, game.shown.movesLeft]).to.eql([[], 20]);
  expect(textOf(game.grid)).to.contain('Essa troca não combina nada.');
});

it('a swap that the room refuses is taken back, with its move', async () => {
  const game = await staged(menagerie(), { slow: true });
  game.tap(FUSING_SWAP);
  await playOut();
  expect(game.shown.movesLeft).to.equal(19);
  game.tell();
  await playOut();
  game.expectRoomsBoard();
  expect(game.shown.movesLeft).to.equal(20);
});

it('labels follow the room while the pieces have yet to move', async () => {
  const game = await staged();
  const before = game.sprites();
  game.tap(FUSING_SWAP);
  await rendered();
  expect(game.sprites()).to.eql(before);
  expect(game.labels()[35]).not.to.contain('Água');
});

it('a swap made during a cascade is played, on the board that the room has', async () => {
  const game = await staged();
  game.tap(FUSING_SWAP);
  await game.until('half shell');
  game.tap(legalSwaps(game.run().board)[0]);
  await playOut();
  expect(game.run().turn).to.equal(2);
  game.expectRoomsBoard();
});

it('a swap made before the room has answered the last one waits for its turn', async () => {
  const game = await staged(menagerie(), { slow: true });
  game.tap(FUSING_SWAP);
  game.tap({ from: 22, to: 30 });
  expect(game.asked).to.have.length(1);
  game.answer();
  await rendered();
  expect(game.asked).to.eql([{ from: 22, to: 30 }]);
  game.answer();
  await playOut();
  game.expectRoomsBoard();
});

it("a reconnection in mid-cascade cuts to the room's board", async () => {
  const game = await staged();
  game.tap({ from: 9, to: 10 });
  await game.until('comet');
  game.tell();
  await rendered();
  game.expectRoomsBoard();
});

it('with reduced motion the result is there at once', async () => {
  await reduceMotion();
  const game = await staged();
  game.tap(FUSING_SWAP);
  await rendered();
  game.expectRoomsBoard();
  expect(game.shown.movesLeft).to.equal(19);
});

it('hiding the tab ends a cascade at once', async () => {
  const game = await staged();
  // It is the game around a board that watches the tab, and this board stands alone.
  new Visibility(game.grid);
  game.tap({ from: 41, to: 42 });
  await playFor(0.2);
  expect(game.sprites()).not.to.eql(spritesOf(game.run().board));
  Object.defineProperty(document, 'hidden', { value: true, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
  delete document.hidden;
  await rendered();
  game.expectRoomsBoard();
});

it('a board that is only watched takes no swap, and still plays what it is told', async () => {
  const game = await staged(menagerie(), { readonly: true, slow: true });
  game.tap(FUSING_SWAP);
  expect(game.asked).to.eql([]);
  game.act({ type: 'run.swap', ...FUSING_SWAP });
  await game.until('half shell');
});

it('low quality leaves the ornaments out, and a fusion is felt', async () => {
  const game = await staged();
  const felt = [];
  const initialValue = { quality: 'low', vibrate: (ms) => felt.push(ms) };
  const page = await mount('div');
  new ContextProvider(page, { context: preferencesContext, initialValue });
  page.append(game.grid);
  game.tap(FUSING_SWAP);
  await game.until('half shell');
  await playFor(0.1);
  expect(game.sprites().join()).to.contain('half shell').and.not.contain('rays');
  expect(felt).to.eql([8, 20]);
});

it("the active dragon's power flies to the board, which ends as the room's", async () => {
  const game = await staged(charged(runOf(stageWith(), SEED, 'dragon-earth-4')));
  game.tap(legalSwaps(game.run().board)[0]);
  await game.until('Avalanche!');
  await game.until('comet earth');
  await playOut();
  game.expectRoomsBoard();
  expect(game.shown.companion).to.eql(game.run().companion);
});
