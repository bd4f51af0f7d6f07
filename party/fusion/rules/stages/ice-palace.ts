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
    moves: 17,
    starScores: [7700, 10200],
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
    starScores: [9400, 13000],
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
    starScores: [8600, 10700],
  },
  {
    // Icicles.
    id: 34,
    layout: rows`
      X X . X X . X X
      x X . X X . X x
      . x . x x . x .
      . x . . . . x .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . # . . # . .`,
    elements: ELEMENTS,
    goals: [{ type: 'rocks' }],
    kit: 'b',
    moves: 30,
    starScores: [7600, 10700],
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
    moves: 16,
    starScores: [7200, 9200],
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
    moves: 24,
    starScores: [11100, 13200],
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
    moves: 24,
    starScores: [5100, 6600],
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
    starScores: [8900, 11100],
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
    moves: 10,
    starScores: [11600, 12700],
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
    starScores: [17000, 18800],
  },
];
