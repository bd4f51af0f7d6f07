import { expect, test } from 'vitest';
import { advanceGoals } from './goal.ts';
import { fall, landedEggs } from './gravity.ts';
import { play } from './run.ts';
import { stageFlaw } from './stage.ts';
import { applyStep } from './step.ts';
import { legalSwaps } from './swap.ts';
import { firstWave, runOn, stageWith } from './testing/fixtures.ts';
import { board, picture } from './testing/picture.ts';

test('a match takes one hit from each rock that shares a side with it', () => {
  const before = board`
    x X L x
    F F W F
    L A S x`;
  expect(picture(firstWave(before, [1, 3], [1, 2]).board)).toBe(`
    . x L x
    . . . W
    L A S x`);
});

test('a match does not reach round the edge of the board', () => {
  const before = board`
    L A S x
    F F W F`;
  expect(firstWave(before, [1, 3], [1, 2]).struck).toEqual([]);
});

test('a blast passes through rocks and chains, and hits each once in a wave', () => {
  const before = board`
    F L A S W A
    W F f X L& E`;
  expect(picture(firstWave(before, [0, 0], [1, 0]).board)).toBe(`
    W L A S W A
    . . . x L .`);
});

test('a chained gem matches: the chain breaks, and the gem stays', () => {
  const wave = firstWave(board`F& F W F`, [0, 3], [0, 2]);
  expect(picture(wave.board)).toBe(`
    F . . W`);
  expect(wave.points).toBe(2 * 20 + 50);
});

test('a dragon is never born on a chain', () => {
  const { board: after } = firstWave(board`W E F F F& F`, [0, 0], [0, 1]);
  expect(picture(after)).toBe(`
    E W f . F .`);
});

test.each([[board`F F W F&`], [board`F F x F`], [board`A L f@ x`]])(
  'rocks and chained gems cannot be swapped (%#)',
  (drawn) => {
    const run = { ...runOn(board`F F W F`), board: drawn };
    expect(legalSwaps(drawn).filter(({ to }) => to === 3)).toEqual([]);
    expect(play(run, { type: 'run.swap', turn: 0, from: 3, to: 2 }).error.code).toBe('piece_fixed');
  },
);

test('pieces and eggs fall past rocks and chained gems, and one at the bottom holds an egg up', () => {
  const before = board`
    O W O
    X F& .
    . . x`;
  const streams = [0, 1, 2].map(() => ({ elements: [], upcoming: ['air', 'air'] }));
  const after = applyStep(before, fall(before, streams).step);
  expect(picture(after)).toBe(`
    A A A
    X F& O
    O W x`);
  expect(landedEggs(after)).toEqual([6]);
});

test('the rocks goal counts rocks broken, not hits', () => {
  const drawn = board`
    x X L A
    F F W F`;
  const start = runOn(drawn, { goals: [{ type: 'rocks' }] });
  const { steps } = play(start, { type: 'run.swap', turn: 0, from: 7, to: 6 }).value;
  expect(advanceGoals(start.goals, steps[1])).toEqual([{ type: 'rocks', done: 1, target: 2 }]);
});

test('a layout whose blockers leave no room for a move is refused', () => {
  expect(stageFlaw(stageWith({ layout: ['..x..', '..c..'] }))).toMatch(/cramped/);
  expect(stageFlaw(stageWith({ layout: ['..x..', '.....'] }))).toBeUndefined();
});
