import { ELEMENTS } from './piece.ts';
import type { Stage } from './stage.ts';

/** A layout, drawn with spaces between its cells so that it looks as square as it is. */
const rows = (picture: TemplateStringsArray): string[] =>
  picture.join('').replaceAll(' ', '').trim().split('\n');

const FREE_KIT = { revive: 2, shuffle: 1, remix: 1 };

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
    moves: 15,
    goals: [{ type: 'score', target: 2000 }],
    starScores: [4000, 5500],
    boosters: FREE_KIT,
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
    moves: 18,
    goals: [
      { type: 'collect', element: 'fire', target: 20 },
      { type: 'collect', element: 'water', target: 20 },
    ],
    starScores: [4000, 5500],
    boosters: FREE_KIT,
  },
  {
    // Ice: the place matters.
    id: 3,
    layout: rows`
      # . . . . . . #
      . . . . . . . .
      . . . 1 1 . . .
      . . 1 1 1 1 . .
      . . 1 1 1 1 . .
      . . . 1 1 . . .
      . . . . . . . .
      # . . . . . . #`,
    elements: ['fire', 'water', 'air', 'light', 'shadow'],
    moves: 16,
    goals: [{ type: 'ice' }],
    starScores: [4000, 5500],
    boosters: FREE_KIT,
  },
  {
    // Eggs, in a nest that narrows.
    id: 4,
    layout: rows`
      . . . . . . .
      . . o . o . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      # . . . . . #`,
    elements: ['fire', 'water', 'earth', 'light', 'shadow'],
    moves: 20,
    goals: [{ type: 'eggs' }],
    starScores: [4000, 5500],
    boosters: FREE_KIT,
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
    moves: 22,
    goals: [
      { type: 'collect', element: 'shadow', target: 20 },
      { type: 'collect', element: 'light', target: 20 },
    ],
    starScores: [4000, 5500],
    boosters: FREE_KIT,
  },
  {
    // Thick ice, at the heart.
    id: 6,
    layout: rows`
      # . . # # . . #
      . . . . . . . .
      . 1 1 1 1 1 1 .
      . 1 2 2 2 2 1 .
      . . 1 2 2 1 . .
      # . . 1 1 . . #
      # # . . . . # #
      # # # . . # # #`,
    elements: ['fire', 'water', 'earth', 'air', 'shadow'],
    moves: 24,
    goals: [{ type: 'ice' }],
    starScores: [4000, 5500],
    boosters: FREE_KIT,
  },
  {
    // An island that takes dragons to reach: its lone cells make no line.
    id: 7,
    layout: rows`
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      # # # # # # # #
      # 1 1 # # 1 1 #`,
    elements: ['fire', 'earth', 'air', 'light', 'shadow'],
    moves: 26,
    goals: [{ type: 'ice' }],
    starScores: [4000, 5500],
    boosters: FREE_KIT,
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
      . . . . . . . .
      . 1 1 . . 1 1 .
      . 1 2 1 1 2 1 .`,
    elements: ['fire', 'water', 'earth', 'light', 'shadow'],
    moves: 26,
    goals: [{ type: 'eggs' }, { type: 'ice' }],
    starScores: [4000, 5500],
    boosters: FREE_KIT,
  },
];
