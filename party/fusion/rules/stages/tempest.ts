import { ELEMENTS } from '../piece.ts';
import type { Stage } from '../stage.ts';
import { rows } from './rows.ts';

/** World 3, the sky: all that came before, together. */
export const TEMPEST: readonly Stage[] = [
  {
    // A kite on the wind.
    id: 51,
    layout: rows`
      # # # 1 1 # # #
      # # 1 2 2 1 # #
      # 1 2 2 2 2 1 #
      . 1 2 2 2 2 1 .
      . 1 2 2 2 2 1 .
      # . 1 2 2 1 . #
      # . . 1 1 . . #
      # # . . . . # #`,
    elements: ELEMENTS,
    goals: [{ type: 'ice' }],
    kit: 'a',
    moves: 23,
    starScores: [7200, 9100],
  },
  {
    // The lightning bolt.
    id: 52,
    layout: rows`
      # # # . . . . .
      # # . . . . . #
      # . . . . . # #
      . . . . . . . .
      . . . . . . . .
      # # . x x . . #
      # . x X x . # #
      . x X x . # # #`,
    elements: ['fire', 'earth', 'air', 'light', 'shadow'],
    goals: [{ type: 'rocks' }, { type: 'collect', element: 'light', target: 22 }],
    kit: 'b',
    moves: 19,
    starScores: [6900, 8900],
  },
  {
    // The maze: open up some room first.
    id: 53,
    idea: 'maze',
    layout: rows`
      X . . . . . . X
      . x x c x x X .
      . c . . . . x .
      . x . . . . c .
      . c . . . . x .
      . x . . . . c .
      . X x x c x x .
      X . . . . . . X`,
    elements: ['fire', 'water', 'earth', 'air', 'light'],
    goals: [{ type: 'rocks' }],
    kit: 'a',
    moves: 21,
    starScores: [11300, 15300],
  },
  {
    // The floating gardens.
    id: 54,
    layout: rows`
      # . . . . . . #
      . . o . . o . .
      . . . . . . . .
      . . . . . . . .
      # # # # # # # #
      . . 1 1 1 1 . .
      . . 1 1 1 1 . .
      # . . . . . . #`,
    elements: ['water', 'earth', 'air', 'light', 'shadow'],
    goals: [{ type: 'eggs' }, { type: 'ice' }],
    kit: 'b',
    moves: 24,
    starScores: [9200, 11200],
  },
  {
    // The owl.
    id: 55,
    layout: rows`
      X # # # # # # X
      . . . . . . . .
      2 2 2 . . 2 2 2
      2 2 2 . . 2 2 2
      . . . X X . . .
      . . c . . c . .
      # . 2 2 2 2 . #
      # x . 1 1 . x #`,
    elements: ['fire', 'water', 'earth', 'air', 'shadow'],
    goals: [{ type: 'ice' }, { type: 'rocks' }],
    kit: 'a',
    moves: 21,
    starScores: [10500, 13600],
  },
  {
    // The whirlwind.
    id: 56,
    layout: rows`
      # . . . . # # #
      # . . . . . . .
      # . . . . . . .
      . . . c c . . .
      . . . c c . . .
      . . . . . . . #
      . . . . . . . #
      # # # . . . . #`,
    elements: ['fire', 'water', 'earth', 'air', 'light'],
    goals: [
      { type: 'collect', element: 'air', target: 38 },
      { type: 'collect', element: 'water', target: 38 },
    ],
    kit: 'b',
    moves: 21,
    starScores: [9300, 11700],
  },
  {
    // The siege: everything at once.
    id: 57,
    idea: 'siege',
    layout: rows`
      . # . o o . # .
      . . . . . . . .
      . . . . . . . .
      . c . x x . c .
      . X 2 2 2 2 X .
      . X 2 2 2 2 X .
      X . 1 1 1 1 . X`,
    elements: ['fire', 'water', 'earth', 'light', 'shadow'],
    goals: [{ type: 'eggs' }, { type: 'rocks' }, { type: 'ice' }],
    kit: 'a',
    moves: 21,
    starScores: [10400, 13000],
  },
  {
    // The eclipse.
    id: 58,
    layout: rows`
      # # 1 1 1 1 # #
      # 1 2 2 2 2 1 #
      1 1 2 x x 2 1 1
      1 2 x X X x 2 1
      1 2 x X X x 2 1
      1 1 2 x x 2 1 1
      # 1 2 2 2 2 1 #
      # # 1 1 1 1 # #`,
    elements: ['fire', 'water', 'light', 'shadow'],
    goals: [{ type: 'ice' }, { type: 'collect', element: 'shadow', target: 80 }],
    kit: 'b',
    moves: 15,
    starScores: [21500, 26500],
  },
  {
    // The last nest, on the stairs to the storm.
    id: 59,
    layout: rows`
      # . . . . . . #
      . . o . . o . .
      . . . o . . . .
      . c . . . . c .
      . . . . . . . .
      . . x x x x . .
      # . X X X X . #`,
    elements: ['fire', 'earth', 'air', 'light', 'shadow'],
    goals: [{ type: 'eggs' }, { type: 'rocks' }],
    kit: 'a',
    moves: 24,
    starScores: [10400, 13000],
  },
  {
    // Storm, under its crown.
    id: 60,
    layout: rows`
      . # # . . # # .
      . . . . . . . .
      . . . . . . . .
      c . . . . . . c
      . . . X X . . .
      . 2 . . . . 2 .
      . 2 2 c c 2 2 .
      x . . . . . . x`,
    elements: ['fire', 'water', 'earth', 'air', 'shadow'],
    goals: [{ type: 'boss' }],
    boss: { id: 'storm', health: 400, weakness: 'earth', attack: 'chain', every: 2 },
    kit: 'b',
    moves: 27,
    starScores: [16000, 18600],
  },
];
