import type { Board, Cell, Slide } from './board.ts';
import { gem, isFixed } from './piece.ts';
import type { Drop, FallStep } from './step.ts';
import { nextDrop, pick, takeDrops, type DropStream } from './stream.ts';

/** The nearest cell above this one that is no hole. Past the top, it is negative. */
function above({ columns, holes }: Board, cell: Cell): Cell {
  let next = cell - columns;
  while (next >= 0 && holes[next]) next -= columns;
  return next;
}

/** The nearest cell above this one that takes part in a fall: no hole, rock or chained gem. */
function looseAbove(board: Board, cell: Cell): Cell {
  let next = above(board, cell);
  while (next >= 0 && isFixed(board.pieces[next])) next = above(board, next);
  return next;
}

const lowest = (board: Board, column: number): Cell => above(board, board.holes.length + column);

/** The lowest cell of a column that waits to be filled. With none, it is negative. */
function lowestGap({ columns, holes, pieces }: Board, column: number): Cell {
  let cell = holes.length - columns + column;
  while (cell >= 0 && (pieces[cell] !== null || holes[cell])) cell -= columns;
  return cell;
}

/** Pieces fall straight down, past all that is fixed. Each column refills from its own stream. */
export function fall(
  board: Board,
  before: readonly DropStream[],
): { step: FallStep; streams: DropStream[] } {
  const falls: Slide[] = [];
  const drops: Drop[] = [];
  const streams = before.slice();

  for (let column = 0; column < board.columns; column++) {
    let to = lowestGap(board, column);
    if (to < 0) continue;
    let missing = 0;
    for (let from = to; from >= 0; from = looseAbove(board, from)) {
      if (board.pieces[from]) {
        falls.push({ from, to });
        to = looseAbove(board, to);
      } else missing++;
    }
    const { taken, rest } = takeDrops(pick(before, column), missing);
    for (let i = 0; i < missing; i++, to = looseAbove(board, to)) {
      drops.push({ cell: to, piece: gem(pick(taken, i)), fromRow: -1 - i });
    }
    streams[column] = rest;
  }

  return { step: { type: 'fall', falls, drops, nextDrops: streams.map(nextDrop) }, streams };
}

/** The eggs that lie in the lowest cell of their column. A rock or a chain there bars the way. */
export function landedEggs(board: Board): Cell[] {
  const eggs: Cell[] = [];
  for (let column = 0; column < board.columns; column++) {
    const cell = lowest(board, column);
    if (board.pieces[cell]?.kind === 'egg') eggs.push(cell);
  }
  return eggs;
}
