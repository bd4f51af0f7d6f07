import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededChance } from '../../platform/chance.ts';
import { columnOf } from './board.ts';
import { lookaheadBot } from './bots/lookahead.ts';
import { randomBot } from './bots/random.ts';
import { bonusOf } from './companion.ts';
import { CHALLENGE_STAGE } from './contest.ts';
import { creatureOf } from './dragon/creatures.ts';
import { BOOSTERS } from './intent.ts';
import { framesOf, recordBot } from './recording.ts';
import { play, startRun, viewOf } from './run.ts';
import { DEFAULT_SETTINGS } from './settings.ts';
import { stageFlaw } from './stage.ts';
import { legalSwaps } from './swap.ts';
import { bossWith, SEED } from './testing/fixtures.ts';
import { games } from './testing/games.ts';
import { advanceView } from './view.ts';

const challenge = { kind: 'mirror', bracketId: 'demo.one', closesAt: 1000 };
const SETUP = { stage: CHALLENGE_STAGE, settings: DEFAULT_SETTINGS, seed: SEED, challenge };

const swapsOf = (setup, whim) => recordBot(setup, randomBot, seededChance(whim)).swaps;
const swapOnce = (run) =>
  play(run, { type: 'run.swap', turn: run.turn, at: 0, ...legalSwaps(run.board)[0] }).value.run;

describe('14 Desafio espelhado', () => {
  /** Each column's drops in order, ending in the one that is shown as next. */
  function dropsIn(frames) {
    const { board, nextDrops } = frames.at(-1).view;
    const drops = frames.flatMap(({ steps }) => steps.flatMap((step) => step.drops ?? []));
    return nextDrops.map((next, column) => {
      const fallen = drops.filter(({ cell }) => columnOf(board, cell) === column);
      return [...fallen.map(({ piece }) => piece.element), next].join();
    });
  }

  test('Fairness: one seed gives the same board and drops in each column, whatever is played or brought', () => {
    const help = { bonus: bonusOf(creatureOf('legend-air')), turboUntil: Infinity };
    fc.assert(
      fc.property(games, fc.nat(), fc.boolean(), ({ seed, stage }, whim, isOdd) => {
        const plain = { ...SETUP, seed, ...(isOdd && { stage }) };
        const [ana, bia] = [plain, { ...plain, ...help }].map(
          (setup, i) => framesOf(setup, swapsOf(setup, whim + i)).value,
        );
        expect(bia[0]).toEqual(ana[0]);
        const theirs = dropsIn(bia);
        dropsIn(ana).forEach((mine, column) => {
          const shared = Math.min(mine.length, theirs[column].length);
          expect(mine.slice(0, shared)).toBe(theirs[column].slice(0, shared));
        });
      }),
      { numRuns: 30 },
    );
  });

  test('Fairness: no dragon, Turbo or boss changes what a move does', () => {
    const stage = { ...CHALLENGE_STAGE, ...bossWith() };
    const bonus = bonusOf(creatureOf('legend-air'));
    const helped = swapOnce(startRun({ ...SETUP, stage, bonus, turboUntil: 999 }));
    expect(viewOf(helped)).toEqual(viewOf(swapOnce(startRun(SETUP))));
  });

  test.each(['a', 'b'])('Fairness: every booster is refused, even with kit %s', (kit) => {
    const run = swapOnce(startRun({ ...SETUP, stage: { ...CHALLENGE_STAGE, kit } }));
    expect(viewOf(run)).toMatchObject({ canUndo: false, revivesLeft: 0 });
    for (const booster of BOOSTERS) {
      const { error } = play(run, { type: 'run.boost', booster, turn: 1, until: 9 });
      expect(error.code).toBe('no_boosters');
    }
  });
});

describe('a challenge', () => {
  test('has no goal to end it early, and no continue after its last move', () => {
    expect(stageFlaw(CHALLENGE_STAGE)).toBeUndefined();
    const views = framesOf(SETUP, swapsOf(SETUP, 1)).value.map(({ view }) => view);
    expect(views).toHaveLength(CHALLENGE_STAGE.moves + 1);
    expect(views.at(-1)).toMatchObject({
      goals: [],
      movesLeft: 0,
      status: { type: 'finished', reason: 'out-of-moves' },
    });
  });

  test.each([
    ['run.give-up', 'gave-up'],
    ['run.close', 'closed'],
    ['run.abandon', 'abandoned'],
  ])('keeps its score after %s, and takes nothing more', (type, reason) => {
    const before = swapOnce(startRun(SETUP));
    const { run } = play(before, { type, turn: 1 }).value;
    expect(run).toMatchObject({ score: before.score, status: { type: 'finished', reason } });
    expect(play(run, { type, turn: 1 }).error.code).toBe('run_over');
  });
});

describe('a recording', () => {
  test("of a bot plays back to the bot's scores, step by step, with no seed", () => {
    const { swaps, scores } = recordBot(SETUP, lookaheadBot, seededChance(1));
    const frames = framesOf(SETUP, swaps).value;
    expect(frames.map(({ view }) => view.score)).toEqual([0, ...scores]);
    expect(frames.at(-1).view.scores).toEqual(scores);
    frames.slice(1).forEach(({ view, steps }, i) => {
      expect(steps.reduce(advanceView, frames[i].view).board).toEqual(view.board);
    });
    expect(JSON.stringify(frames)).not.toContain(SEED);
  });

  test('with a swap that the rules refuse has no frames', () => {
    expect(framesOf(SETUP, [{ from: 0, to: 9 }]).error.code).toBe('not_neighbours');
  });
});
