import type { Element, Piece } from './piece.ts';

/** The most rows, and the most columns, that a board can have. */
export const MAX_SIDE = 8;

/** A place on the board: `row * columns + column`, counted from zero at the top left. */
export type Cell = number;

/** Each list has one entry for each cell. */
export interface Board {
  readonly rows: number;
  readonly columns: number;
  /** A hole never holds a piece: pieces fall past it, and lines end at it. */
  readonly holes: readonly boolean[];
  /** Null in a hole and, between the steps of a move, in a cell that waits to be filled. */
  readonly pieces: readonly (Piece | null)[];
  /** Layers of ice, 0 to 2. Ice stays in its cell and does not hold the piece. */
  readonly ice: readonly number[];
}

export interface Placed<Kind extends Piece = Piece> {
  readonly cell: Cell;
  readonly piece: Kind;
}

/** A piece's trip from one cell to another. */
export interface Slide {
  readonly from: Cell;
  readonly to: Cell;
}

/** Spelled out, since V8 gives a spread copy another shape and that slows every later read. */
export const withPieces = (board: Board, pieces: Board['pieces'], ice = board.ice): Board => ({
  rows: board.rows,
  columns: board.columns,
  holes: board.holes,
  pieces,
  ice,
});

export const rowOf = (board: Board, cell: Cell): number => Math.floor(cell / board.columns);

export const columnOf = (board: Board, cell: Cell): number => cell % board.columns;

export const cellAt = (board: Board, row: number, column: number): Cell =>
  row * board.columns + column;

/** Null for an egg, a rock, a hole or an empty cell. */
export const elementAt = (board: Board, cell: Cell): Element | null =>
  board.pieces[cell]?.element ?? null;

/** The engine's hottest test. Comparing only strings here, never null, makes it much faster. */
export function holds(board: Board, cell: Cell, element: Element): boolean {
  const piece = board.pieces[cell];
  return !!piece && piece.element !== null && piece.element === element;
}

export function areNeighbours(board: Board, a: Cell, b: Cell): boolean {
  const gap = Math.abs(a - b);
  return gap === board.columns || (gap === 1 && rowOf(board, a) === rowOf(board, b));
}

/** The cells that pass a test, in reading order. Holes never do. */
export function cellsWhere(board: Board, test: (cell: Cell) => boolean): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < board.holes.length; cell++) {
    if (!board.holes[cell] && test(cell)) cells.push(cell);
  }
  return cells;
}
