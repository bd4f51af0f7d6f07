import { ELEMENTS } from '../piece.ts';
import type { Stage } from '../stage.ts';
import { rows } from './rows.ts';

/** World 3, the sky: narrow shapes and guarded goals. */
export const ISLANDS: readonly Stage[] = [
  {
    // A crescent moon.
    id: 41,
    layout: rows`
      # # . . . . . #
      # . . . . . . .
      . . . . . . # #
      . . . . . # # #
      . . . . . # # #
      . . . . . . # #
      # . . . . . . .
      # # . . . . . #`,
    elements: ['fire', 'water', 'air', 'light', 'shadow'],
    goals: [{ type: 'collect', element: 'light', target: 30 }],
    kit: 'a',
    moves: 17,
    starScores: [6200, 8400],
  },
  {
    // Two islands and a bridge.
    id: 42,
    idea: 'bridges',
    layout: rows`
      . . . # # . . .
      1 1 1 # # 1 1 1
      1 2 1 # # 1 2 1
      1 2 2 2 2 2 2 1
      1 2 2 2 2 2 2 1
      1 2 1 . . 1 2 1
      1 1 1 # # 1 1 1
      . . . # # . . .`,
    elements: ['fire', 'earth', 'air', 'light', 'shadow'],
    goals: [{ type: 'ice' }],
    kit: 'b',
    moves: 22,
    starScores: [8900, 11300],
  },
  {
    // The balloon and its passengers.
    id: 43,
    layout: rows`
      # . . . . . . #
      . . . . . . . .
      . . . o o . . .
      . . c . . c . .
      # . . . . . . #
      # # . . . . # #
      # # . . . . # #`,
    elements: ['fire', 'water', 'earth', 'air', 'shadow'],
    goals: [{ type: 'eggs' }],
    kit: 'a',
    moves: 16,
    starScores: [6400, 8000],
  },
  {
    // A meteor shower.
    id: 44,
    layout: rows`
      x . . . X . . .
      . X . . . X . .
      . . x . . . x .
      . . . . . . . .
      X . . . X . . x
      . x . . . X . .
      . . x . . . X .
      . . . x . . . x`,
    elements: ELEMENTS,
    goals: [{ type: 'rocks' }],
    kit: 'b',
    moves: 19,
    starScores: [6000, 8000],
  },
  {
    // The vault: break the walls to reach the ice.
    id: 45,
    idea: 'vault',
    layout: rows`
      . . . . . . . .
      . . . . . . . .
      . . X X X X . .
      . X 2 2 2 2 X .
      . X 2 2 2 2 X .
      . X 2 2 2 2 X .
      . X 2 2 2 2 X .
      # . X X X X . #`,
    elements: ELEMENTS,
    goals: [{ type: 'ice' }],
    kit: 'a',
    moves: 23,
    starScores: [8800, 10800],
  },
  {
    // The evening star.
    id: 46,
    layout: rows`
      # # # . . # # #
      # # . . . . # #
      . . . . . . . .
      . . . . . . . .
      # . . . . . . #
      # . . . . . . #
      . . . . . . . .
      . . . # # . . .`,
    elements: ['fire', 'earth', 'air', 'light', 'shadow'],
    goals: [{ type: 'score', target: 8000 }],
    kit: 'b',
    moves: 23,
    starScores: [9500, 11600],
  },
  {
    // Twin towers in the clouds.
    id: 47,
    layout: rows`
      . o . # # . o .
      . . . # # . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      x X x . . x X x`,
    elements: ['fire', 'water', 'earth', 'air', 'shadow'],
    goals: [{ type: 'eggs' }, { type: 'rocks' }],
    kit: 'a',
    moves: 18,
    starScores: [7000, 9100],
  },
  {
    // The birdcage: chains ring the ice.
    id: 48,
    idea: 'cage',
    layout: rows`
      # # 1 1 1 1 # #
      # 1 c c c c 1 #
      1 c 2 2 2 2 c 1
      1 c 2 2 2 2 c 1
      1 c 2 2 2 2 c 1
      . 1 c c c c 1 .
      . . 1 1 1 1 . .
      . . . . . . . .`,
    elements: ['fire', 'water', 'earth', 'light', 'shadow'],
    goals: [{ type: 'ice' }],
    kit: 'b',
    moves: 18,
    starScores: [10300, 13400],
  },
  {
    // A constellation.
    id: 49,
    layout: rows`
      . . . . . . . .
      . # . . . . # .
      . . . c . . . .
      . . . . . . c .
      . c . . # . . .
      . . . . . . . .
      . . # . . c . .
      . . . . . . . #`,
    elements: ELEMENTS,
    goals: [
      { type: 'collect', element: 'light', target: 18 },
      { type: 'collect', element: 'shadow', target: 18 },
      { type: 'collect', element: 'air', target: 18 },
    ],
    kit: 'a',
    moves: 22,
    starScores: [5000, 7100],
  },
  {
    // Storm gathers in its cloud.
    id: 50,
    idea: 'boss-chain',
    layout: rows`
      # # . . . # # #
      # . . . . . . #
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      c . c . . c . c
      # . . . . . . #
      # . # . . # . #`,
    elements: ['fire', 'water', 'earth', 'air', 'light'],
    goals: [{ type: 'boss' }],
    boss: { id: 'storm', health: 330, weakness: 'earth', attack: 'chain', every: 3 },
    kit: 'b',
    moves: 23,
    starScores: [11200, 13300],
  },
];
