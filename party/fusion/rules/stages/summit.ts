import { ELEMENTS } from '../piece.ts';
import type { Stage } from '../stage.ts';
import { rows } from './rows.ts';

/** World 1, the volcano: the basics combine. */
export const SUMMIT: readonly Stage[] = [
  {
    // A butterfly in the ashes.
    id: 11,
    layout: rows`
      . . . # # . . .
      . . . # # . . .
      . . . . . . . .
      # . . . . . . #
      # . . . . . . #
      . . . . . . . .
      . . . . . . . .
      . . . # # . . .`,
    elements: ['fire', 'water', 'air', 'light', 'shadow'],
    goals: [
      { type: 'collect', element: 'air', target: 26 },
      { type: 'collect', element: 'light', target: 26 },
    ],
    kit: 'b',
    moves: 23,
    starScores: [7400, 9900],
  },
  {
    // The ruby: thick ice takes two matches.
    id: 12,
    idea: 'thick-ice',
    layout: rows`
      . . 1 1 1 1 . .
      . 1 2 2 2 2 1 .
      1 1 2 2 2 2 1 1
      . 1 2 2 2 2 1 .
      . . 1 2 2 1 . .
      # . . 1 1 . . #
      # # . . . . # #`,
    elements: ['fire', 'water', 'earth', 'air', 'shadow'],
    goals: [{ type: 'ice' }],
    kit: 'a',
    moves: 18,
    starScores: [8900, 11500],
  },
  {
    // Basalt columns.
    id: 13,
    layout: rows`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . x . . . . x .
      . x . x x . x .
      . x . x x . x .
      . x . x x . x .
      . x . x x . x .`,
    elements: ['fire', 'earth', 'air', 'light', 'shadow'],
    goals: [{ type: 'rocks' }],
    kit: 'b',
    moves: 16,
    starScores: [7400, 9900],
  },
  {
    // The cauldron: two kinds of goal at once.
    id: 14,
    idea: 'two-goals',
    layout: rows`
      # . . . . . . #
      . . . o o . . .
      . . . . . . . .
      . 1 1 1 1 1 1 .
      # 1 1 1 1 1 1 #`,
    elements: ['fire', 'water', 'earth', 'light', 'shadow'],
    goals: [{ type: 'eggs' }, { type: 'ice' }],
    kit: 'a',
    moves: 21,
    starScores: [7600, 9400],
  },
  {
    // A staircase of cooled lava.
    id: 15,
    layout: rows`
      . . . . # # # #
      . . . . . # # #
      . . . . . . # #
      . . . . . . . #
      . . . . . . x x
      . . . . x x x .
      . . x x x . . .
      x x x . . . . .`,
    elements: ['fire', 'water', 'earth', 'air', 'light'],
    goals: [{ type: 'rocks' }, { type: 'collect', element: 'earth', target: 25 }],
    kit: 'b',
    moves: 16,
    starScores: [6900, 8900],
  },
  {
    // The hearth: all six elements, so fewer matches.
    id: 16,
    idea: 'six-elements',
    layout: rows`
      # . . . . . . #
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      # . . # # . . #`,
    elements: ELEMENTS,
    goals: [
      { type: 'collect', element: 'shadow', target: 20 },
      { type: 'collect', element: 'light', target: 20 },
    ],
    kit: 'a',
    moves: 24,
    starScores: [5900, 8400],
  },
  {
    // X marks the treasure.
    id: 17,
    layout: rows`
      . . . # # . . .
      . 1 1 . . 1 1 .
      . 1 2 1 1 2 1 .
      # . 1 2 2 1 . #
      # . 1 2 2 1 . #
      . 1 2 1 1 2 1 .
      . 1 1 . . 1 1 .
      . . . # # . . .`,
    elements: ['fire', 'water', 'air', 'light', 'shadow'],
    goals: [{ type: 'ice' }],
    kit: 'b',
    moves: 17,
    starScores: [7800, 10200],
  },
  {
    // The eruption: four elements, and dragons everywhere.
    id: 18,
    idea: 'four-elements',
    layout: rows`
      # # . . . . # #
      # # . . . . # #
      # . . . . . . #
      # . . . . . . #
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .`,
    elements: ['fire', 'earth', 'light', 'shadow'],
    goals: [{ type: 'score', target: 20000 }],
    kit: 'a',
    moves: 23,
    starScores: [22300, 24800],
  },
  {
    // A skull guards the summit.
    id: 19,
    layout: rows`
      # . 1 1 1 1 . #
      . 1 1 1 1 1 1 .
      . x x 1 1 x x .
      . x x 1 1 x x .
      . 1 1 1 1 1 1 .
      # . 1 x x 1 . #
      # . 2 2 2 2 . #
      # . 1 1 1 1 . #`,
    elements: ['fire', 'water', 'earth', 'air', 'shadow'],
    goals: [{ type: 'rocks' }, { type: 'ice' }],
    kit: 'b',
    moves: 16,
    starScores: [8900, 11800],
  },
  {
    // Magma on its throne.
    id: 20,
    layout: rows`
      . # . # # . # .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      x . . . . . . x
      x x . . . . x x
      x x x . . x x x`,
    elements: ['fire', 'water', 'earth', 'light', 'shadow'],
    goals: [{ type: 'boss' }],
    boss: { id: 'magma', health: 330, weakness: 'water', attack: 'rock', every: 3 },
    kit: 'a',
    moves: 22,
    starScores: [11900, 14500],
  },
];
