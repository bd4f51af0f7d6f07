import { ELEMENTS } from './piece.ts';
import type { Stage } from './stage.ts';

/** A layout, drawn with spaces between its cells so that it looks as square as it is. */
const rows = (picture: TemplateStringsArray): string[] =>
  picture.join('').replaceAll(' ', '').trim().split('\n');

/** The campaign. Each stage brings one new idea. */
export const STAGES: readonly Stage[] = [
  {
    // Matching, on an open board where cascades come easily.
    id: 1,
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
    moves: 20,
    goals: [{ type: 'score', target: 3000 }],
    starScores: [6500, 9000],
    kit: 'a',
  },
  {
    // Collecting: the element matters, not just the match.
    id: 2,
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
    moves: 20,
    goals: [
      { type: 'collect', element: 'fire', target: 22 },
      { type: 'collect', element: 'water', target: 22 },
    ],
    starScores: [7000, 9500],
    kit: 'a',
  },
  {
    // Ice: the place matters.
    id: 3,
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
    moves: 18,
    goals: [{ type: 'ice' }],
    starScores: [9000, 11500],
    kit: 'a',
  },
  {
    // Eggs: clear what lies under them.
    id: 4,
    layout: rows`
      # # . . . # #
      # . . . . . #
      . . o . o . .
      . . . . . . .
      . . . . . . .
      . . . . . . .`,
    elements: ['fire', 'water', 'earth', 'light', 'shadow'],
    moves: 28,
    goals: [{ type: 'eggs' }],
    starScores: [9000, 11500],
    kit: 'a',
  },
  {
    // All six elements, around a crater that pieces fall past.
    id: 5,
    layout: rows`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . # # . . .
      . . . # # . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .`,
    elements: ELEMENTS,
    moves: 24,
    goals: [
      { type: 'collect', element: 'shadow', target: 16 },
      { type: 'collect', element: 'light', target: 16 },
    ],
    starScores: [5000, 7000],
    kit: 'a',
  },
  {
    // Thick ice, at the heart.
    id: 6,
    layout: rows`
      # . . # # . . #
      . . . . . . . .
      . 1 2 2 2 2 1 .
      . 1 2 2 2 2 1 .
      . . 1 2 2 1 . .
      # . . 2 2 . . #
      # # . . . . # #
      # # # . . # # #`,
    elements: ELEMENTS,
    moves: 19,
    goals: [{ type: 'ice' }],
    starScores: [5500, 7500],
    kit: 'a',
  },
  {
    // An island with few moves of its own: hatchlings and elders reach it from the mainland.
    id: 7,
    layout: rows`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      # # # # # # # #
      # . . . . . . #
      # . 1 1 1 1 . #
      # . 1 1 1 1 . #`,
    elements: ['fire', 'earth', 'air', 'light', 'shadow'],
    moves: 22,
    goals: [{ type: 'ice' }],
    starScores: [7500, 9500],
    kit: 'a',
  },
  {
    // Two kinds of goal at once, down the volcano.
    id: 8,
    layout: rows`
      # # o . . o # #
      # . . . . . . #
      # . . . . . . #
      . . . . . . . .
      . . . . . . . .
      . 1 1 1 1 1 1 .
      1 1 2 2 2 2 1 1
      . 1 1 2 2 1 1 .`,
    elements: ['fire', 'water', 'earth', 'light', 'shadow'],
    moves: 19,
    goals: [{ type: 'eggs' }, { type: 'ice' }],
    starScores: [9500, 12000],
    kit: 'a',
  },
];
