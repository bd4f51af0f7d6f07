import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededChance } from '../../../platform/chance.ts';
import { viewOf } from '../run.ts';
import { DEFAULT_SETTINGS } from '../settings.ts';
import { STAGES } from '../stages/index.ts';
import { nextDrop, openStream } from '../stream.ts';
import { isLegalSwap } from '../swap.ts';
import { runOf, runOn } from '../testing/fixtures.ts';
import { board } from '../testing/picture.ts';
import { foresee } from './foresight.ts';
import { greedyBot } from './greedy.ts';
import { lookaheadBot } from './lookahead.ts';
import { playOut } from './play-out.ts';
import { randomBot } from './random.ts';

const { points } = DEFAULT_SETTINGS;
const BOTS = { random: randomBot, greedy: greedyBot, 'look-ahead': lookaheadBot };

const anyRun = fc
  .tuple(fc.constantFrom(...STAGES), fc.nat())
  .map(([stage, seed]) => runOf(stage, seededChance(seed).hex(16)));

/** The same run to the eye, with another seed and other drops behind those that are shown. */
const withOtherSecrets = (run) => ({
  ...run,
  setup: { ...run.setup, seed: 'other' },
  streams: run.streams.map((stream, column) => {
    const other = openStream('other', column, stream.elements);
    return { ...other, upcoming: [nextDrop(stream), ...other.upcoming] };
  }),
});

/** All that the bot is handed before its first swap, and that swap. */
function firstChoice(run, bot) {
  const seen = [];
  const spy = (view, chance, ...rest) => {
    const swap = bot(view, chance, ...rest);
    seen.push({ view, rest, swap });
    return swap;
  };
  playOut({ ...run, movesLeft: 2 }, spy, seededChance(1));
  return seen[0];
}

describe.each(Object.entries(BOTS))('the %s bot', (_, bot) => {
  test('sees no hidden drop: with other secrets it is told the same, and makes the same legal swap', () => {
    fc.assert(
      fc.property(anyRun, (run) => {
        const choice = firstChoice(run, bot);
        expect(firstChoice(withOtherSecrets(run), bot)).toEqual(choice);
        expect(isLegalSwap(run.board, choice.swap.from, choice.swap.to)).toBe(true);
      }),
      { numRuns: 20 },
    );
  });
});

test.each([
  ['fire', { from: 2, to: 3 }],
  ['water', { from: 10, to: 11 }],
])('the greedy bot takes the match that serves its goal of %s', (element, swap) => {
  const drawn = board`
    F F A F
    E L S E
    W W L W`;
  const run = runOn(drawn, { goals: [{ type: 'collect', element, target: 9 }] });
  expect(greedyBot(viewOf(run), seededChance(1))).toEqual(swap);
});

test('foresight counts the drop that each column shows, and leaves the rest empty', () => {
  const view = viewOf(
    runOn(board`
      F W W E
      F L S A
      A F E L`),
  );
  const after = (drop) =>
    foresee({ ...view, nextDrops: [drop, 'air', 'light', 'air'] }, { from: 8, to: 9 }, points);
  const { board: left, worth } = after('earth');
  expect([0, 4, 8].map((cell) => left.pieces[cell]?.element)).toEqual([
    undefined,
    undefined,
    'earth',
  ]);
  expect(worth).toBe(3 * points.piece);
});

test('foresight follows a cascade that the shown drops make', () => {
  const view = viewOf(
    runOn(board`
      F F A F
      E L S E
      W S L W`),
  );
  const worth = (nextDrops) => foresee({ ...view, nextDrops }, { from: 2, to: 3 }, points).worth;
  expect(worth(['water', 'water', 'earth', 'water'])).toBe(3 * points.piece);
  expect(worth(['water', 'water', 'water', 'earth'])).toBe(9 * points.piece);
});

test('thought pays: over the same deals, look-ahead outscores greedy, and greedy random', () => {
  const stage = { ...STAGES[0], moves: 10, goals: [{ type: 'score', target: 1_000_000 }] };
  const [random, greedy, lookahead] = Object.values(BOTS).map((bot) =>
    Array.from({ length: 15 }, (_, seed) =>
      playOut(runOf(stage, `deal-${seed}`), bot, seededChance(seed)),
    ).reduce((sum, { score }) => sum + score, 0),
  );
  expect(greedy).toBeGreaterThan(1.2 * random);
  expect(lookahead).toBeGreaterThan(1.2 * greedy);
});
