import { areNeighbours, elementAt, type Board, type Cell, type Slide } from './board.ts';
import { isDragon, type Element, type Piece } from './piece.ts';

/** Whether `element` at `cell` would be one of three in a line, not counting `vacated`. */
export function wouldLineUp(board: Board, cell: Cell, element: Element, vacated?: Cell): boolean {
  const { rows, columns } = board;
  const column = cell % columns;
  const row = (cell - column) / columns;
  const reach = (stride: number, room: number): number => {
    let length = 0;
    for (let next = cell + stride; length < room && next !== vacated; next += stride) {
      if (elementAt(board, next) !== element) break;
      length++;
    }
    return length;
  };
  return (
    reach(-1, column) + reach(1, columns - 1 - column) >= 2 ||
    reach(-columns, row) + reach(columns, rows - 1 - row) >= 2
  );
}

/** Two dragons, or an elder and a gem, fire when swapped, with no need for a match. */
function fireTogether(a: Piece, b: Piece): boolean {
  if (a.kind === 'egg' || b.kind === 'egg') return false;
  return a.kind === 'elder' || b.kind === 'elder' || (isDragon(a) && isDragon(b));
}

/** Whether both cells hold a piece and share a side. */
export const canTouch = (board: Board, from: Cell, to: Cell): boolean =>
  !!board.pieces[from] && !!board.pieces[to] && areNeighbours(board, from, to);

/** Whether the room would accept this swap on this board. */
export function isLegalSwap(board: Board, from: Cell, to: Cell): boolean {
  const a = board.pieces[from];
  const b = board.pieces[to];
  if (!a || !b || !areNeighbours(board, from, to)) return false;
  return (
    fireTogether(a, b) ||
    (a.element !== null && wouldLineUp(board, to, a.element, from)) ||
    (b.element !== null && wouldLineUp(board, from, b.element, to))
  );
}

/** Each legal swap once, in reading order, up to `most` of them. */
export function legalSwaps(board: Board, most = Infinity): Slide[] {
  const swaps: Slide[] = [];
  const consider = (from: Cell, to: Cell): void => {
    if (swaps.length < most && isLegalSwap(board, from, to)) swaps.push({ from, to });
  };
  for (let cell = 0; cell < board.pieces.length && swaps.length < most; cell++) {
    consider(cell, cell + 1);
    consider(cell, cell + board.columns);
  }
  return swaps;
}

export const hasMove = (board: Board): boolean => legalSwaps(board, 1).length > 0;
