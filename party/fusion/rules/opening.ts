import { areNeighbours, type Board, type Cell } from './board.ts';
import { isFixed, type Piece } from './piece.ts';

/** Room for a move: if the three `twins` share an element, one of them can swap into `gap`. */
export interface Opening {
  readonly twins: readonly Cell[];
  readonly gap: Cell;
}

/** Every opening among the pieces that pass a test, whatever their elements. */
function* openings(board: Board, test: (piece: Piece) => boolean): Generator<Opening, undefined> {
  const free = board.pieces.map((piece) => !!piece && test(piece));
  const around = (cell: Cell): Cell[] =>
    [...new Set([cell - board.columns, cell - 1, cell + 1, cell + board.columns])].filter(
      (other) => free[other] && areNeighbours(board, cell, other),
    );

  for (const [middle, isFree] of free.entries()) {
    const beside = isFree ? around(middle) : [];
    for (const start of beside) {
      const line = [start, middle, 2 * middle - start];
      if (start > middle || !beside.includes(2 * middle - start)) continue;
      for (const gap of line) {
        const rest = line.filter((cell) => cell !== gap);
        for (const mover of around(gap)) {
          if (!line.includes(mover)) yield { gap, twins: [mover, ...rest] };
        }
      }
    }
  }
}

/** An opening that no egg, rock or chain is in. */
export const firstOpening = (board: Board): Opening | undefined =>
  openings(board, (piece) => !isFixed(piece) && piece.kind !== 'egg').next().value;

/**
 * Whether the board has an opening wherever its eggs may go. An egg blocks only one of the
 * openings that lie side by side, so it takes one more of those than there are eggs.
 */
export function hasRoom(board: Board): boolean {
  let needed = board.pieces.filter((piece) => piece?.kind === 'egg').length + 1;
  const used = new Set<Cell>();
  for (const { twins, gap } of openings(board, (piece) => !isFixed(piece))) {
    const cells = [...twins, gap];
    if (cells.some((cell) => used.has(cell))) continue;
    if (--needed === 0) return true;
    for (const cell of cells) used.add(cell);
  }
  return false;
}
