import type { Stage } from '../stage.ts';
import { rows } from './rows.ts';

/** World 1, the volcano: the basics, one at a time. */
export const FOOTHILLS: readonly Stage[] = [
  {
    // First flight: an open board, where cascades come easily.
    id: 1,
    idea: 'score',
    layout: rows`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .`,
    elements: ['fire', 'water', 'earth', 'light', 'shadow'],
    goals: [{ type: 'score', target: 4500 }],
    kit: 'a',
    moves: 20,
    starScores: [9100, 10900],
  },
  {
    // The arena: the element matters, not just the match.
    id: 2,
    idea: 'collect',
    layout: rows`
      # # . . . . # #
      # . . . . . . #
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      # . . . . . . #
      # # . . . . # #`,
    elements: ['fire', 'water', 'earth', 'air', 'light'],
    goals: [
      { type: 'collect', element: 'fire', target: 22 },
      { type: 'collect', element: 'water', target: 22 },
    ],
    kit: 'a',
    moves: 18,
    starScores: [6600, 9100],
  },
  {
    // The frozen pond: the place matters.
    id: 3,
    idea: 'ice',
    layout: rows`
      # . . . . . . #
      . . 1 1 1 1 . .
      . 1 1 1 1 1 1 .
      . 1 1 1 1 1 1 .
      . 1 1 1 1 1 1 .
      . 1 1 1 1 1 1 .
      . . 1 1 1 1 . .
      # . . . . . . #`,
    elements: ['fire', 'water', 'air', 'light', 'shadow'],
    goals: [{ type: 'ice' }],
    kit: 'a',
    moves: 20,
    starScores: [9800, 12200],
  },
  {
    // The nest: clear what lies under the eggs.
    id: 4,
    idea: 'eggs',
    layout: rows`
      # . . . . . #
      . . o . o . .
      . . . . . . .
      . . . . . . .
      # . . . . . #`,
    elements: ['fire', 'water', 'earth', 'light'],
    goals: [{ type: 'eggs' }],
    kit: 'a',
    moves: 16,
    starScores: [7100, 8700],
  },
  {
    // A heart of embers.
    id: 5,
    layout: rows`
      # . . # # . . #
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      # . . . . . . #
      # # . . . . # #
      # # # . . # # #`,
    elements: ['fire', 'earth', 'air', 'light', 'shadow'],
    goals: [{ type: 'collect', element: 'fire', target: 32 }],
    kit: 'a',
    moves: 22,
    starScores: [7500, 10200],
  },
  {
    // The crater: pieces fall past its holes.
    id: 6,
    idea: 'holes',
    layout: rows`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . # # . . .
      . . . # # . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .`,
    elements: ['fire', 'water', 'earth', 'air', 'shadow'],
    goals: [{ type: 'score', target: 4500 }],
    kit: 'a',
    moves: 23,
    starScores: [8100, 9800],
  },
  {
    // Rockfall: a match beside a rock breaks it.
    id: 7,
    idea: 'rocks',
    layout: rows`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . x . x x . x .
      x . x . . x . x
      . x x . . x x .`,
    elements: ['fire', 'water', 'earth', 'air', 'light'],
    goals: [{ type: 'rocks' }],
    kit: 'a',
    moves: 16,
    starScores: [7800, 10800],
  },
  {
    // The torch, and the second kit.
    id: 8,
    idea: 'kit-b',
    layout: rows`
      # # # 1 1 # # #
      # # 1 1 1 1 # #
      # . 1 1 1 1 . #
      . 1 1 1 1 1 1 .
      . 1 1 1 1 1 1 .
      . 1 1 1 1 1 1 .
      # . 1 1 1 1 . #
      # # . . . . # #`,
    elements: ['fire', 'water', 'earth', 'light', 'shadow'],
    goals: [{ type: 'ice' }],
    kit: 'b',
    moves: 20,
    starScores: [7800, 10500],
  },
  {
    // Down the volcano's slopes.
    id: 9,
    layout: rows`
      # # . . . . # #
      # . o . . o . #
      # . . . . . . #
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .`,
    elements: ['fire', 'earth', 'air', 'light', 'shadow'],
    goals: [{ type: 'eggs' }],
    kit: 'b',
    moves: 23,
    starScores: [9300, 10800],
  },
  {
    // Magma wakes, between its horns.
    id: 10,
    idea: 'boss',
    layout: rows`
      . # # # # # # .
      . . # # # # . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      # . . . . . . #
      # . . . . . . #`,
    elements: ['fire', 'water', 'earth', 'air', 'light'],
    goals: [{ type: 'boss' }],
    boss: { id: 'magma', health: 240, weakness: 'water', attack: 'rock', every: 4 },
    kit: 'a',
    moves: 21,
    starScores: [8100, 11100],
  },
];
