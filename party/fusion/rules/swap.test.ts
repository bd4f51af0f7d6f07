import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isFixed } from './piece.ts';
import { DEFAULT_SETTINGS } from './settings.ts';
import { applyStep } from './step.ts';
import { hasMove, isLegalSwap, legalSwaps } from './swap.ts';
import { games, playAll } from './testing/games.ts';
import { board } from './testing/picture.ts';
import { clearWave } from './wave.ts';

test('a swap is legal when either of its pieces makes a line', () => {
  const before = board`
    F F W
    E A F`;
  expect(legalSwaps(before)).toEqual([{ from: 2, to: 5 }]);
  expect(isLegalSwap(before, 5, 2)).toBe(true);
});

test('a piece does not line up with the cell that it has left', () => {
  expect(hasMove(board`F F W E`)).toBe(false);
});

test('a swap does not wrap round the edge, or leave the board', () => {
  const before = board`
    E A F
    W F F`;
  expect(isLegalSwap(before, 2, 3)).toBe(false);
  expect(isLegalSwap(board`f w`, 1, 2)).toBe(false);
  expect(isLegalSwap(board`f w`, 0, 0)).toBe(false);
});

test('two dragons, or an elder and a gem, swap with no match', () => {
  expect([board`f w*`, board`f@ W`, board`f* W`].map(hasMove)).toEqual([true, true, false]);
});

test('an egg moves only when the other piece makes a line', () => {
  expect([board`F O F F`, board`f@ O`].map(hasMove)).toEqual([true, false]);
});

test('the legal swaps are exactly those of loose pieces that clear something', () => {
  fc.assert(
    fc.property(games, (game) => {
      const { board } = playAll(game).at(-1).run;
      const clearing = board.pieces
        .flatMap((_, from) => [
          ...((from + 1) % board.columns ? [{ from, to: from + 1 }] : []),
          { from, to: from + board.columns },
        ])
        .filter(({ from, to }) =>
          [from, to].every((cell) => board.pieces[cell] && !isFixed(board.pieces[cell])),
        )
        .filter((swap) =>
          clearWave(applyStep(board, { type: 'swap', ...swap }), 1, DEFAULT_SETTINGS.points, swap),
        );
      expect(legalSwaps(board)).toEqual(clearing);
    }),
  );
});
