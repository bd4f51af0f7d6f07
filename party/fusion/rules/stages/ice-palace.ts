import { ELEMENTS } from '../piece.ts';
import type { Stage } from '../stage.ts';
import { rows } from './rows.ts';

/** World 2, the glacier: goals that compete for each move. */
export const ICE_PALACE: readonly Stage[] = [
  {
    // The northern lights.
    id: 31,
    layout: rows`
      . . # # . . # #
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      # # . . # # . .`,
    elements: ['water', 'earth', 'air', 'light', 'shadow'],
    goals: [
      { type: 'collect', element: 'air', target: 30 },
      { type: 'collect', element: 'shadow', target: 30 },
    ],
    kit: 'a',
    moves: 18,
    starScores: [7400, 9800],
  },
  {
    // The skating rink.
    id: 32,
    layout: rows`
      # . . . . . . #
      . 2 2 2 2 2 2 .
      . 2 . . . . 2 .
      . 2 . c c . 2 .
      . 2 . c c . 2 .
      . 2 . . . . 2 .
      . 2 2 2 2 2 2 .
      # . . . . . . #`,
    elements: ['fire', 'water', 'air', 'light', 'shadow'],
    goals: [{ type: 'ice' }],
    kit: 'b',
    moves: 18,
    starScores: [10100, 13100],
  },
  {
    // Snowed in: rocks at the bottom bar the eggs' way.
    id: 33,
    idea: 'buried-eggs',
    layout: rows`
      # . . . . . . #
      . . . . . . . .
      . . o . . o . .
      . . . . . . . .
      . . . . . . . .
      . . x . . x . .
      . x X x x X x .`,
    elements: ['fire', 'water', 'earth', 'light', 'shadow'],
    goals: [{ type: 'eggs' }],
    kit: 'a',
    moves: 19,
    starScores: [8500, 10500],
  },
  {
    // Icicles.
    id: 34,
    layout: rows`
      x X . X X . X x
      . X . X X . X .
      . x . x x . x .
      . x . . . . x .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . # . . # . .`,
    elements: ELEMENTS,
    goals: [{ type: 'rocks' }],
    kit: 'b',
    moves: 21,
    starScores: [5400, 7500],
  },
  {
    // A fish under the ice.
    id: 35,
    layout: rows`
      # # . . . # # #
      # . 1 1 1 . # .
      . 1 2 2 1 1 . .
      . 1 2 2 2 1 . .
      . 1 2 2 1 1 . .
      # . 1 1 1 . # .
      # # . . . # # #`,
    elements: ['water', 'earth', 'air', 'light', 'shadow'],
    goals: [{ type: 'ice' }, { type: 'collect', element: 'water', target: 30 }],
    kit: 'a',
    moves: 17,
    starScores: [7500, 9400],
  },
  {
    // The expedition: three goals, and no move to waste.
    id: 36,
    idea: 'three-goals',
    layout: rows`
      # . . . . . . #
      . . o . . o . .
      . . . . . . . .
      . 1 2 2 . X X .
      . 1 2 2 . X X .
      . 1 1 1 . x x .
      . . . . . . . .`,
    elements: ['fire', 'water', 'earth', 'air', 'light'],
    goals: [{ type: 'eggs' }, { type: 'ice' }, { type: 'rocks' }],
    kit: 'b',
    moves: 21,
    starScores: [9800, 12100],
  },
  {
    // The crevasse.
    id: 37,
    layout: rows`
      . . . . # . . .
      . . . . # . . .
      . . . . # . . .
      . . . . . . . .
      . . . . . . . .
      . . . # . . . .
      . . . # . . . .
      . . . # . . . .`,
    elements: ELEMENTS,
    goals: [
      { type: 'collect', element: 'fire', target: 20 },
      { type: 'collect', element: 'water', target: 20 },
    ],
    kit: 'a',
    moves: 25,
    starScores: [4900, 6700],
  },
  {
    // The snowman.
    id: 38,
    layout: rows`
      # # . X X . # #
      # # x x x x # #
      # # 1 1 1 1 # #
      # . 1 2 2 1 . #
      . 1 2 2 2 2 1 .
      . c 2 2 2 2 c .
      . 1 2 2 2 2 1 .
      # . 1 1 1 1 . #`,
    elements: ['fire', 'water', 'air', 'light', 'shadow'],
    goals: [{ type: 'ice' }, { type: 'rocks' }],
    kit: 'b',
    moves: 16,
    starScores: [8300, 10500],
  },
  {
    // The sledge run: few moves, so make dragons.
    id: 39,
    idea: 'sprint',
    layout: rows`
      . . . . . # # #
      . . . . . . # #
      . . . . . . . #
      . . . . . . . .
      # . . . . . . .
      # # . . . . . .
      # # # . . . . .`,
    elements: ['water', 'air', 'light', 'shadow'],
    goals: [{ type: 'score', target: 10000 }],
    kit: 'a',
    moves: 11,
    starScores: [11400, 13100],
  },
  {
    // Glacier in its palace.
    id: 40,
    layout: rows`
      # . # . . # . #
      . . . . . . . .
      . . . . . . . .
      . c . . . . c .
      . . 2 2 2 2 . .
      . . 2 2 2 2 . .
      . X . . . . X .
      X X . . . . X X`,
    elements: ['fire', 'water', 'air', 'light', 'shadow'],
    goals: [{ type: 'boss' }],
    boss: { id: 'glacier', health: 380, weakness: 'fire', attack: 'freeze', every: 2 },
    kit: 'b',
    moves: 26,
    starScores: [16800, 18700],
  },
];
