import { areNeighbours, holds, rowOf, type Board, type Cell, type Slide } from './board.ts';
import { isDragon, isFixed, type Element, type Piece } from './piece.ts';

/** How many cells in a row, up to `room`, hold `element` on one side of `cell`. */
function reach(board: Board, cell: Cell, element: Element, stride: number, room: number): number {
  let length = 0;
  while (length < room && holds(board, cell + (length + 1) * stride, element)) length++;
  return length;
}

/** Whether `element` at `cell` would be one of three in a line, not counting the side it left. */
export function wouldLineUp(board: Board, cell: Cell, element: Element, from = cell): boolean {
  const { rows, columns } = board;
  const row = rowOf(board, cell);
  const column = cell - row * columns;
  const left = reach(board, cell, element, -1, from === cell - 1 ? 0 : column);
  const right = reach(board, cell, element, 1, from === cell + 1 ? 0 : columns - 1 - column);
  if (left + right >= 2) return true;
  const up = reach(board, cell, element, -columns, from === cell - columns ? 0 : row);
  const down = reach(board, cell, element, columns, from === cell + columns ? 0 : rows - 1 - row);
  return up + down >= 2;
}

/** Two dragons, or an elder and a gem, fire when swapped, with no need for a match. */
function fireTogether(a: Piece, b: Piece): boolean {
  if (a.kind === 'egg' || b.kind === 'egg') return false;
  if (a.kind === 'gem' && b.kind === 'gem') return false;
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
  const wouldClear =
    fireTogether(a, b) ||
    (a.element !== null && wouldLineUp(board, to, a.element, from)) ||
    (b.element !== null && wouldLineUp(board, from, b.element, to));
  return wouldClear && !isFixed(a) && !isFixed(b);
}

/** Each legal swap once, in reading order, up to `most` of them. */
export function legalSwaps(board: Board, most = Infinity): Slide[] {
  const swaps: Slide[] = [];
  for (let from = 0; from < board.pieces.length && swaps.length < most; from++) {
    const right = from + 1;
    const below = from + board.columns;
    if (right !== below && isLegalSwap(board, from, right)) swaps.push({ from, to: right });
    if (swaps.length < most && isLegalSwap(board, from, below)) swaps.push({ from, to: below });
  }
  return swaps;
}

export const hasMove = (board: Board): boolean => legalSwaps(board, 1).length > 0;
