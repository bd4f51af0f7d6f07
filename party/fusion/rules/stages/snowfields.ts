import type { Stage } from '../stage.ts';
import { rows } from './rows.ts';

/** World 2, the glacier: chains, hard rock and islands. */
export const SNOWFIELDS: readonly Stage[] = [
  {
    // A snowflake.
    id: 21,
    layout: rows`
      # . . 1 1 . . #
      . 1 . 1 1 . 1 .
      . . 1 1 1 1 . .
      1 1 1 2 2 1 1 1
      1 1 1 2 2 1 1 1
      . . 1 1 1 1 . .
      . 1 . 1 1 . 1 .
      # . . 1 1 . . #`,
    elements: ['water', 'earth', 'air', 'light', 'shadow'],
    goals: [{ type: 'ice' }],
    kit: 'a',
    moves: 20,
    starScores: [11000, 13900],
  },
  {
    // The mooring: a chained gem cannot be swapped until a match frees it.
    id: 22,
    idea: 'chains',
    layout: rows`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . c c . . c c .
      . . . c c . . .
      . c c . . c c .
      . . . . . . . .
      # . . . . . . #`,
    elements: ['fire', 'water', 'earth', 'air', 'light'],
    goals: [{ type: 'collect', element: 'water', target: 36 }],
    kit: 'b',
    moves: 20,
    starScores: [9600, 12300],
  },
  {
    // The penguin's clutch.
    id: 23,
    layout: rows`
      # # . . . . # #
      # . o . . o . #
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      # . . . . . . #`,
    elements: ['water', 'earth', 'air', 'light', 'shadow'],
    goals: [{ type: 'eggs' }],
    kit: 'a',
    moves: 21,
    starScores: [7900, 9600],
  },
  {
    // The igloo.
    id: 24,
    layout: rows`
      # # 1 1 1 1 # #
      # 1 2 2 2 2 1 #
      1 2 2 2 2 2 2 1
      1 2 2 . . 2 2 1
      1 2 . # # . 2 1
      1 1 . # # . 1 1`,
    elements: ['fire', 'water', 'air', 'light'],
    goals: [{ type: 'ice' }],
    kit: 'b',
    moves: 16,
    starScores: [9600, 12100],
  },
  {
    // Boulders: hard rock takes two hits.
    id: 25,
    idea: 'hard-rocks',
    layout: rows`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . X . . X . .
      . X x X . x X .
      . . . . . . . .
      . X . X X . X .
      # x . . . . x #`,
    elements: ['fire', 'water', 'earth', 'air', 'shadow'],
    goals: [{ type: 'rocks' }],
    kit: 'a',
    moves: 15,
    starScores: [7300, 9500],
  },
  {
    // A fir tree, hung with chains.
    id: 26,
    layout: rows`
      # # # . . # # #
      # # . . . . # #
      # . . c c . . #
      # # . . . . # #
      # . c . . c . #
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .`,
    elements: ['water', 'earth', 'air', 'light', 'shadow'],
    goals: [
      { type: 'collect', element: 'earth', target: 24 },
      { type: 'collect', element: 'light', target: 24 },
    ],
    kit: 'b',
    moves: 19,
    starScores: [6300, 8600],
  },
  {
    // The ice floe: gems fall across the gap, and blasts cross it.
    id: 27,
    idea: 'islands',
    layout: rows`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      # # # # # # # #
      # . . . . . . #
      # . 1 1 1 1 . #
      # . 1 1 1 1 . #`,
    elements: ['fire', 'water', 'air', 'light', 'shadow'],
    goals: [{ type: 'ice' }],
    kit: 'a',
    moves: 23,
    starScores: [8500, 10300],
  },
  {
    // The avalanche.
    id: 28,
    layout: rows`
      x x . . . . . .
      x x x . . . . .
      . x x x . . . .
      . . x X X . . .
      . . . X X x . .
      . . . . x x x .
      # . . . . . . .
      # # . . . . . .`,
    elements: ['water', 'earth', 'air', 'light', 'shadow'],
    goals: [{ type: 'rocks' }, { type: 'collect', element: 'water', target: 28 }],
    kit: 'b',
    moves: 17,
    starScores: [7400, 9900],
  },
  {
    // The hourglass.
    id: 29,
    layout: rows`
      . . . . . . . .
      . . o . . o . .
      # . . . . . . #
      # # . . . . # #
      # . . . . . . #
      . . 1 1 1 1 . .
      . 1 1 1 1 1 1 .`,
    elements: ['fire', 'water', 'earth', 'air', 'light'],
    goals: [{ type: 'eggs' }, { type: 'ice' }],
    kit: 'a',
    moves: 18,
    starScores: [7500, 9700],
  },
  {
    // Glacier stirs in its cave.
    id: 30,
    idea: 'boss-freeze',
    layout: rows`
      # # . . . . # #
      # . . . . . . #
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . 1 . . . . 1 .
      . 1 1 . . 1 1 .
      1 1 1 1 1 1 1 1`,
    elements: ['fire', 'water', 'earth', 'air', 'shadow'],
    goals: [{ type: 'boss' }],
    boss: { id: 'glacier', health: 320, weakness: 'fire', attack: 'freeze', every: 3 },
    kit: 'b',
    moves: 21,
    starScores: [12900, 15200],
  },
];
