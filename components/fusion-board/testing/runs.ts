import type { Run } from '../../../party/fusion/rules/run.ts';
import { runOn } from '../../../party/fusion/rules/testing/fixtures.ts';
import { board } from '../../../party/fusion/rules/testing/picture.ts';

/** Every kind of piece, in three pairs of dragons that can be swapped together. */
export const menagerie = (): Run =>
  runOn(
    board`
      W   L   F  O   E   S  A    W
      S   f   w| L   W   E  L    S
      E   W   S  E   F   A  s*   E
      L   A   E  F   S   L  l*   F
      F   S   F  W   F   F  S    A
      A   e@  w@ A   L   E  W    L
      W~  E~  A  S   F   W  L~~  E~~
      #   F~  S  E   W   A  F~   #`,
    { goals: [{ type: 'collect', element: 'fire', target: 60 }, { type: 'ice' }] },
  );

/** In `menagerie`, this lines up four of Fogo. */
export const FUSING_SWAP = { from: 27, to: 35 };
