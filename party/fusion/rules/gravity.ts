import type { Board, Cell, Slide } from './board.ts';
import { gem } from './piece.ts';
import type { Drop, FallStep } from './step.ts';
import { nextDrop, pick, takeDrops, type DropStream } from './stream.ts';

/** Pieces fall straight down, past holes, and each column refills from its own stream alone. */
export function fall(
  board: Board,
  before: readonly DropStream[],
): { step: FallStep; streams: DropStream[] } {
  const { rows, columns, holes, pieces } = board;
  const falls: Slide[] = [];
  const drops: Drop[] = [];

  const streams = before.map((stream, column) => {
    // Cells that wait for a piece, lowest first; the first `filled` of them have got one.
    const gaps: Cell[] = [];
    let filled = 0;
    for (let cell = (rows - 1) * columns + column; cell >= 0; cell -= columns) {
      if (!pieces[cell]) {
        if (!holes[cell]) gaps.push(cell);
      } else if (gaps.length > 0) {
        falls.push({ from: cell, to: pick(gaps, filled++) });
        gaps.push(cell);
      }
    }
    if (gaps.length === 0) return stream;
    const { taken, rest } = takeDrops(stream, gaps.length - filled);
    taken.forEach((element, i) => {
      drops.push({ cell: pick(gaps, filled + i), piece: gem(element), fromRow: -1 - i });
    });
    return rest;
  });

  return { step: { type: 'fall', falls, drops, nextDrops: streams.map(nextDrop) }, streams };
}

/** The eggs that lie in the lowest cell of their column. */
export function landedEggs({ rows, columns, holes, pieces }: Board): Cell[] {
  const eggs: Cell[] = [];
  for (let column = 0; column < columns; column++) {
    let cell = (rows - 1) * columns + column;
    while (holes[cell]) cell -= columns;
    if (pieces[cell]?.kind === 'egg') eggs.push(cell);
  }
  return eggs;
}
