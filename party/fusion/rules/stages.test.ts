import { expect, test } from 'vitest';
import { stageFlaw } from './stage.ts';
import { STAGES } from './stages.ts';
import { greedyBot, randomBot } from './testing/bots.ts';
import { measureStage } from './testing/difficulty.ts';
import { stageWith } from './testing/fixtures.ts';

test('every stage is valid, and has a layout of its own', () => {
  expect(STAGES.map(stageFlaw).filter(Boolean)).toEqual([]);
  expect(new Set(STAGES.map(({ layout }) => layout.join())).size).toBe(STAGES.length);
});

test.each([
  [/at most 8/, { layout: ['.........'] }],
  [/differ/, { layout: ['.....', '....'] }],
  [/drawn with/, { layout: ['....x'] }],
  [/egg starts/, { layout: ['.....', 'o....', '#....'] }],
  [/cramped/, { layout: ['..#..', '..#..'] }],
  [/cramped/, { layout: ['o', '.', '.', '.', '.'] }],
  [/at least 4/, { elements: ['fire', 'water', 'air'] }],
  [/named once/, { elements: ['fire', 'water', 'air', 'earth', 'fire'] }],
  [/no ice/, { goals: [{ type: 'ice' }] }],
  [/no eggs/, { goals: [{ type: 'eggs' }] }],
  [
    /never drops shadow/,
    {
      elements: ['fire', 'water', 'air', 'earth'],
      goals: [{ type: 'collect', element: 'shadow', target: 1 }],
    },
  ],
  [/Three stars/, { starScores: [10, 10] }],
])('a stage that cannot be played is told why: %s', (reason, changes) => {
  expect(stageFlaw(stageWith(changes))).toMatch(reason);
});

test('random play usually wins stage 1, in a short game', () => {
  const { winRate, swaps } = measureStage(STAGES[0], randomBot, 100);
  expect(winRate).toBeGreaterThan(0.85);
  expect(swaps).toBeLessThan(15);
});

test('stages get harder, reward thought, and keep three stars for the better runs', () => {
  const greedy = STAGES.map((stage) => measureStage(stage, greedyBot, 60));
  const pairs = [0, 2, 4, 6].map((i) => (greedy[i].winRate + greedy[i + 1].winRate) / 2);
  expect(pairs).toEqual(pairs.toSorted((a, b) => b - a));
  expect(pairs.at(-1)).toBeGreaterThan(0.45);
  for (const [i, { winRate, twoStars, threeStars }] of greedy.entries()) {
    if (i > 0)
      expect(winRate).toBeGreaterThan(measureStage(STAGES[i], randomBot, 60).winRate + 0.15);
    expect(twoStars).toBeGreaterThan(0.5);
    expect(threeStars).toBeGreaterThan(0.1);
    expect(threeStars).toBeLessThan(0.65);
  }
});
