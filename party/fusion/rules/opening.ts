import { areNeighbours, cellsWhere, elementAt, type Board, type Cell } from './board.ts';

/** Room for a move: if the three `twins` share an element, one of them can swap into `gap`. */
export interface Opening {
  readonly twins: readonly Cell[];
  readonly gap: Cell;
}

/** Every opening that the board's shape and eggs allow, whatever its elements. */
export function openings(board: Board): Opening[] {
  const free = cellsWhere(board, (cell) => elementAt(board, cell) !== null);
  const around = (cell: Cell): Cell[] => free.filter((other) => areNeighbours(board, cell, other));

  const lines = free.flatMap((middle) => {
    const beside = around(middle);
    return beside
      .filter((start) => start < middle && beside.includes(2 * middle - start))
      .map((start) => [start, middle, 2 * middle - start]);
  });
  return lines.flatMap((line) =>
    line.flatMap((gap) =>
      around(gap)
        .filter((mover) => !line.includes(mover))
        .map((mover) => ({ gap, twins: [mover, ...line.filter((cell) => cell !== gap)] })),
    ),
  );
}

/** How many openings fit side by side, at least. An egg can block only one of those. */
export function separateOpenings(board: Board): number {
  const used = new Set<Cell>();
  let count = 0;
  for (const { twins, gap } of openings(board)) {
    const cells = [...twins, gap];
    if (cells.some((cell) => used.has(cell))) continue;
    for (const cell of cells) used.add(cell);
    count++;
  }
  return count;
}
