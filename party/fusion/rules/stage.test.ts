import { expect, test } from 'vitest';
import { stageFlaw } from './stage.ts';
import { stageWith } from './testing/fixtures.ts';

test.each([
  [/at most 8/, { layout: ['.........'] }],
  [/differ/, { layout: ['.....', '....'] }],
  [/drawn with/, { layout: ['....z'] }],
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
