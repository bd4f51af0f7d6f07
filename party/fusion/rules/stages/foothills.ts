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
    goals: [{ type: 'score', target: 4000 }],
    kit: 'a',
    moves: 30,
    starScores: [12600, 14700],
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
    moves: 21,
    starScores: [7700, 10300],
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
    moves: 21,
    starScores: [10300, 13100],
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
    moves: 18,
    starScores: [7800, 9400],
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
    moves: 24,
    starScores: [8400, 10700],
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
    starScores: [7800, 10500],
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
    moves: 18,
    starScores: [8200, 10400],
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
    starScores: [8300, 10700],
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
    moves: 25,
    starScores: [9800, 11900],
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
    starScores: [8100, 10500],
  },
];
