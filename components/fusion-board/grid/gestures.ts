import {
  areNeighbours,
  cellAt,
  columnOf,
  rowOf,
  type Board,
  type Cell,
  type Slide,
} from '../../../party/fusion/rules/board.ts';

/** A drag becomes a swap after this many pixels. */
const SWIPE_PIXELS = 10;

type Way = readonly [down: number, across: number];

const ARROWS: Record<string, Way> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function beside(board: Board, cell: Cell, [down, across]: Way): Cell | undefined {
  const [row, column] = [rowOf(board, cell) + down, columnOf(board, cell) + across];
  const inside = row >= 0 && row < board.rows && column >= 0 && column < board.columns;
  return inside ? cellAt(board, row, column) : undefined;
}

/** Reads the rectangle afresh and works in fractions of it, as the host page may scale us. */
function cellUnder(
  board: Board,
  { clientX, clientY, currentTarget }: PointerEvent,
): Cell | undefined {
  const { x, y, width, height } = (currentTarget as Element).getBoundingClientRect();
  const row = Math.floor(((clientY - y) / height) * board.rows);
  const column = Math.floor(((clientX - x) / width) * board.columns);
  return beside(board, 0, [row, column]);
}

export interface GestureTarget {
  board: () => Board;
  /** Its cells can be visited, and not picked. */
  isReadonly?: () => boolean;
  swap: (slide: Slide) => void;
  /** The picked cell, or the one that has the keyboard, has changed. */
  changed: (what: 'picked' | 'cursor') => void;
}

/** Turns swipes, pairs of taps and keys into swaps of neighbouring pieces. */
export class Gestures {
  /** The first cell of a swap by taps or keys. */
  picked: Cell | undefined;
  /** The one cell that Tab reaches. */
  cursor: Cell = 0;

  readonly #target: GestureTarget;
  #drag: { pointerId: number; cell: Cell; x: number; y: number } | undefined;
  /** A swipe with a mouse ends in a click, which is not a tap. */
  #swiped = false;

  constructor(target: GestureTarget) {
    this.#target = target;
  }

  readonly press = (event: PointerEvent): void => {
    const cell = cellUnder(this.#target.board(), event);
    if (event.button !== 0 || cell === undefined || this.#target.isReadonly?.()) return;
    this.#swiped = false;
    this.#drag = { pointerId: event.pointerId, cell, x: event.clientX, y: event.clientY };
  };

  readonly drag = (event: PointerEvent): void => {
    const drag = this.#drag;
    if (drag?.pointerId !== event.pointerId) return;
    // The button may have been let go outside the board.
    if (event.pointerType === 'mouse' && event.buttons === 0) return this.release();
    const [across, down] = [event.clientX - drag.x, event.clientY - drag.y];
    if (Math.hypot(across, down) < SWIPE_PIXELS) return;
    this.#drag = undefined;
    this.#swiped = true;
    const sideways = Math.abs(across) > Math.abs(down);
    this.#push(drag.cell, sideways ? [0, Math.sign(across)] : [Math.sign(down), 0]);
  };

  readonly release = (): void => {
    this.#drag = undefined;
  };

  /** Listens for clicks, not presses, since that is all that assistive technology sends. */
  click(event: MouseEvent, cell: Cell): void {
    const endsSwipe = this.#swiped && event.detail > 0;
    this.#swiped = false;
    if (!endsSwipe) this.#tap(cell);
  }

  readonly key = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || !this.#obey(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
  };

  point(cell: Cell): void {
    if (cell === this.cursor) return;
    this.cursor = cell;
    this.#target.changed('cursor');
  }

  #pick(cell: Cell | undefined): void {
    if (cell === this.picked) return;
    this.picked = cell;
    this.#target.changed('picked');
  }

  /** Whether the key is one of ours. */
  #obey(key: string): boolean {
    const board = this.#target.board();
    const way = ARROWS[key];
    const rowStart = this.cursor - columnOf(board, this.cursor);
    if (way) {
      const from = this.cursor;
      this.point(beside(board, from, way) ?? from);
      if (this.picked === from) this.#push(from, way);
    } else if (key === 'Enter' || key === ' ') this.#tap(this.cursor);
    else if (key === 'Home') this.point(rowStart);
    else if (key === 'End') this.point(rowStart + board.columns - 1);
    else if (key === 'Escape' && this.picked !== undefined) this.#pick(undefined);
    else return false;
    return true;
  }

  #tap(cell: Cell): void {
    if (this.#target.isReadonly?.()) return;
    const board = this.#target.board();
    const from = this.picked;
    if (board.holes[cell] || from === cell) this.#pick(undefined);
    else if (from !== undefined && areNeighbours(board, from, cell)) this.#swap(from, cell);
    else this.#pick(cell);
  }

  #push(from: Cell, way: Way): void {
    const board = this.#target.board();
    const to = beside(board, from, way);
    if (to === undefined || board.holes[from] || board.holes[to]) this.#pick(undefined);
    else this.#swap(from, to);
  }

  #swap(from: Cell, to: Cell): void {
    this.#pick(undefined);
    this.#target.swap({ from, to });
  }
}
