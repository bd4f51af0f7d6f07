import {
  cellsWhere,
  elementAt,
  withPieces,
  type Board,
  type Cell,
  type Placed,
  type Slide,
} from './board.ts';
import { firstOpening } from './opening.ts';
import { isDragon, isFixed, type Element } from './piece.ts';
import type { Step, StirReason } from './step.ts';
import { pick, type Dice } from './stream.ts';
import { hasMove, wouldLineUp } from './swap.ts';

/** A roomy board needs one or two. A cramped one may never succeed, and gets a planted move. */
const ATTEMPTS = 20;

export interface Stir {
  readonly board: Board;
  readonly elements: readonly Element[];
  readonly dice: Dice;
  readonly reason: StirReason;
}

/**
 * Empties `cells`, then fills them in order, each with a random one of its options that makes no
 * line. Gives the choices if that completes a board with a move.
 */
function refill<Option extends Placed>(
  { board, dice }: Stir,
  cells: readonly Cell[],
  optionsFor: (cell: Cell, chosen: readonly Option[]) => Option[],
): Option[] | undefined {
  const pieces = board.pieces.map((piece, cell) => (cells.includes(cell) ? null : piece));
  const draft = withPieces(board, pieces);
  const chosen: Option[] = [];
  for (const cell of cells) {
    const options = optionsFor(cell, chosen).filter(
      ({ piece }) => !piece.element || !wouldLineUp(draft, cell, piece.element),
    );
    if (options.length === 0) return undefined;
    const choice = pick(options, dice(options.length));
    pieces[cell] = choice.piece;
    chosen.push(choice);
  }
  return hasMove(draft) ? chosen : undefined;
}

/** The piece at `cell`, in each of these elements. */
function recoloured(board: Board, cell: Cell, elements: readonly Element[]): Placed[] {
  const piece = board.pieces[cell];
  return piece?.element ? elements.map((element) => ({ cell, piece: { ...piece, element } })) : [];
}

const elemental = (board: Board): Cell[] =>
  cellsWhere(board, (cell) => elementAt(board, cell) !== null);

/**
 * The last resort, which cannot fail on a valid stage. An opening is free of eggs and blockers; its twins take
 * one element; and any other cell is then barred from three elements at most: that one, the pair
 * to its left and the pair above it. A stage has at least four.
 */
function plantMove(stir: Stir): Step {
  const { board, elements, dice, reason } = stir;
  const twins = firstOpening(board)?.twins ?? [];
  const planted = [pick(elements, dice(elements.length))];
  const cells = [...twins, ...elemental(board).filter((cell) => !twins.includes(cell))];
  const changes = refill(stir, cells, (cell) =>
    recoloured(board, cell, twins.includes(cell) ? planted : elements),
  );
  if (!changes) throw new RangeError('A stage needs four elements and room for a move.');
  return { type: 'remix', reason, changes };
}

/** Misturar: new elements for the gems, chained or not. It leaves no match, and at least one move. */
export function remix(stir: Stir): Step {
  const { board, elements, reason } = stir;
  const gems = elemental(board).filter((cell) => !isDragon(board.pieces[cell]));
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const changes = refill(stir, gems, (cell) => recoloured(board, cell, elements));
    if (changes) return { type: 'remix', reason, changes };
  }
  return plantMove(stir);
}

/** Embaralhar: new places for loose gems and dragons. If no order has a move, it remixes instead. */
export function shuffle(stir: Stir): Step {
  const { board, reason } = stir;
  const cells = elemental(board).filter((cell) => !isFixed(board.pieces[cell]));
  const unplaced = (cell: Cell, chosen: readonly { from: Cell }[]): (Placed & { from: Cell })[] => {
    const left = board.pieces.slice();
    for (const { from } of chosen) left[from] = null;
    const options = [];
    for (const from of cells) {
      const piece = left[from];
      if (piece) options.push({ cell, piece, from });
    }
    return options;
  };
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const order = refill(stir, cells, unplaced);
    const slides = order?.map(({ from, cell }): Slide => ({ from, to: cell }));
    if (slides) return { type: 'shuffle', reason, slides };
  }
  return remix(stir);
}
