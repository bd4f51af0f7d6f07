import { areNeighbours, cellsWhere, columnOf, elementAt, rowOf } from './board.ts';
import type { Board, Cell, Placed, Slide } from './board.ts';
import {
  gem,
  isDragon,
  isFixed,
  rock,
  type Chained,
  type Rock,
  type Dragon,
  type Element,
  type Piece,
} from './piece.ts';
import type { Blast, ClearStep, Effect, Match, Struck } from './step.ts';

/** Whether an effect reaches a cell that is so many rows and columns away from its start. */
const SHAPES: Partial<Record<Effect, (rows: number, columns: number) => boolean>> = {
  row: (rows) => rows === 0,
  column: (_, columns) => columns === 0,
  area: (rows, columns) => rows <= 1 && columns <= 1,
  cross: (rows, columns) => rows === 0 || columns === 0,
  'wide-cross': (rows, columns) => rows <= 1 || columns <= 1,
  'wide-area': (rows, columns) => rows <= 2 && columns <= 2,
  board: () => true,
};

const COMBINATIONS: Record<Dragon['kind'], Record<Dragon['kind'], Effect>> = {
  hatchling: { hatchling: 'cross', drake: 'wide-cross', elder: 'hatchling-storm' },
  drake: { hatchling: 'wide-cross', drake: 'wide-area', elder: 'drake-storm' },
  elder: { hatchling: 'hatchling-storm', drake: 'drake-storm', elder: 'board' },
};

function blast(board: Board, effect: Effect, cell: Cell, element: Element, depth: number): Blast {
  const reaches = SHAPES[effect];
  const [row, column] = [rowOf(board, cell), columnOf(board, cell)];
  // The effects that have no shape hunt an element.
  const cells = cellsWhere(board, (other) =>
    reaches
      ? reaches(Math.abs(rowOf(board, other) - row), Math.abs(columnOf(board, other) - column))
      : elementAt(board, other) === element,
  );
  return { effect, cell, element, cells, depth };
}

function effectOf(dragon: Dragon): Effect {
  if (dragon.kind === 'hatchling') return dragon.clears;
  return dragon.kind === 'drake' ? 'area' : 'element';
}

/** What a gem fires as when a storm sweeps it. Hatchlings alternate like a chessboard. */
function stormEffect(board: Board, storm: Effect, cell: Cell): Effect | undefined {
  if (storm === 'drake-storm') return 'area';
  if (storm !== 'hatchling-storm') return undefined;
  return (rowOf(board, cell) + columnOf(board, cell)) % 2 === 0 ? 'row' : 'column';
}

/** A blast that a swap sets off by itself, and the dragons that it uses up. */
interface Ignition {
  readonly blast: Blast;
  readonly spent: readonly Cell[];
}

/** `board` is as the swap left it. */
function ignite(board: Board, { from, to }: Slide): Ignition | undefined {
  const [moved, other] = [board.pieces[to], board.pieces[from]];
  if (!moved?.element || !other?.element) return undefined;
  const effect = isDragon(moved) && isDragon(other) ? COMBINATIONS[moved.kind][other.kind] : null;
  if (effect && SHAPES[effect]) {
    return { blast: blast(board, effect, to, moved.element, 0), spent: [to, from] };
  }
  if (moved.kind !== 'elder' && other.kind !== 'elder') return undefined;
  const [elder, prey] = moved.kind === 'elder' ? [to, other.element] : [from, moved.element];
  return { blast: blast(board, effect ?? 'element', elder, prey, 0), spent: [elder] };
}

function afterHit(piece: Chained | Rock): Struck['left'] {
  if (piece.kind === 'chained') return gem(piece.element);
  return piece.hits === 2 ? rock(1) : null;
}

/** A wave's chain reaction, in which each piece is hit once and each dragon fires once. */
class Reaction {
  readonly blasts: Blast[] = [];
  readonly cleared: Placed[] = [];
  readonly struck: Struck[] = [];
  private readonly standing: (Piece | null)[];

  constructor(private readonly board: Board) {
    this.standing = board.pieces.slice();
  }

  remove(cell: Cell): Piece | undefined {
    const piece = this.standing[cell];
    if (!piece || piece.kind === 'egg') return undefined;
    this.standing[cell] = null;
    if (isFixed(piece)) this.struck.push({ cell, piece, left: afterHit(piece) });
    else this.cleared.push({ cell, piece });
    return piece;
  }

  hit(cell: Cell, depth: number): void {
    const piece = this.remove(cell);
    if (!isDragon(piece)) return;
    this.blasts.push(blast(this.board, effectOf(piece), cell, piece.element, depth));
  }

  /** A match hits the rocks that share a side with it. */
  shake(cell: Cell): void {
    this.chip(cell, cell - this.board.columns);
    this.chip(cell, cell - 1);
    this.chip(cell, cell + 1);
    this.chip(cell, cell + this.board.columns);
  }

  private chip(from: Cell, cell: Cell): void {
    const isRock = cell >= 0 && this.standing[cell]?.kind === 'rock';
    if (isRock && areNeighbours(this.board, from, cell)) this.remove(cell);
  }

  spread(): void {
    const { board, blasts } = this;
    // The list grows as it is walked, which keeps it in order of depth.
    for (const { effect, element, cells, depth } of blasts) {
      for (const cell of cells) {
        const converted = board.pieces[cell]?.kind === 'gem' && stormEffect(board, effect, cell);
        if (converted) blasts.push(blast(board, converted, cell, element, depth + 1));
        this.hit(cell, depth + 1);
      }
    }
  }
}

export type Toll = Pick<ClearStep, 'blasts' | 'cleared' | 'struck'>;

/** What a direct hit on each of these cells clears. */
export function bombard(board: Board, cells: readonly Cell[]): Toll {
  const reaction = new Reaction(board);
  for (const cell of cells) reaction.hit(cell, 0);
  reaction.spread();
  return reaction;
}

/** All that the matches and the swap clear, by themselves and through the dragons that they hit. */
export function detonate(board: Board, matches: readonly Match[], swap?: Slide): Toll {
  const reaction = new Reaction(board);
  const ignition = swap && ignite(board, swap);
  if (ignition) {
    reaction.blasts.push(ignition.blast);
    for (const cell of ignition.spent) reaction.remove(cell);
  }
  for (const { cells } of matches) {
    for (const cell of cells) {
      reaction.hit(cell, 0);
      reaction.shake(cell);
    }
  }
  reaction.spread();
  return reaction;
}
