import { cellsWhere, columnOf, elementAt, rowOf, type Board, type Cell } from './board.ts';
import type { Position } from './bots/worth.ts';
import type { Bonus } from './companion.ts';
import { isMet, WEAKNESS_DAMAGE, type Goal } from './goal.ts';
import { isDragon, isFixed, type Element } from './piece.ts';
import type { PowerStep } from './step.ts';
import type { Dice } from './stream.ts';

/** Whether a power aimed at one cell can hit another, so many rows and columns away. */
type Shape = (rows: number, columns: number, isAlike: boolean) => boolean;

const SHAPES: Readonly<Record<Element, Shape>> = {
  fire: (rows, columns) => rows <= 1 && columns <= 1,
  water: (rows) => rows === 0,
  earth: (_, columns) => columns === 0,
  air: (rows, columns) => rows === columns,
  light: () => true,
  shadow: (_rows, _columns, isAlike) => isAlike,
};

/** These go for the best pieces wherever they lie. The others spread out from their aim. */
const HUNTERS: readonly Element[] = ['light', 'shadow'];

function serves(board: Board, cell: Cell, goal: Goal): number {
  const piece = board.pieces[cell];
  const isIced = !!board.ice[cell];
  switch (goal.type) {
    case 'score':
      return 0;
    case 'collect':
      return Number(piece?.element === goal.element);
    case 'ice':
      return Number(isIced);
    case 'rocks':
      return Number(piece?.kind === 'rock');
    case 'eggs': {
      const isOver = (other: Cell): boolean => other < cell && (cell - other) % board.columns === 0;
      return Number(board.pieces.some((each, other) => each?.kind === 'egg' && isOver(other)));
    }
    case 'boss':
      if (isIced || isFixed(piece)) return 0;
      return piece?.element === goal.weakness ? 1 : 1 / WEAKNESS_DAMAGE;
  }
}

/**
 * Points a power where it does most for the open goals. It spares eggs, and the dragons that the
 * player may be saving. A board with nothing else gives it no target.
 */
export function aim(
  { board, goals }: Position,
  { element, reach }: Bonus,
  dice: Dice,
): PowerStep | undefined {
  const open = goals.filter((goal) => !isMet(goal));
  const targets = cellsWhere(board, (cell) => {
    const piece = board.pieces[cell];
    return piece?.kind !== 'egg' && !isDragon(piece);
  }).map((cell) => ({
    cell,
    // The roll only breaks ties, or a power would always favour the top of the board.
    worth: open.reduce((sum, goal) => sum + serves(board, cell, goal), 0.2 + dice(256) / 2 ** 16),
  }));

  let best = { worth: 0, cells: [] as Cell[] };
  for (const { cell: centre } of targets) {
    const hits = targets
      .flatMap(({ cell, worth }) => {
        const rows = Math.abs(rowOf(board, cell) - rowOf(board, centre));
        const columns = Math.abs(columnOf(board, cell) - columnOf(board, centre));
        const isAlike = elementAt(board, cell) === elementAt(board, centre);
        const rank = HUNTERS.includes(element) ? -worth : rows + columns;
        return SHAPES[element](rows, columns, isAlike) ? { cell, worth, rank } : [];
      })
      .sort((a, b) => a.rank - b.rank)
      .slice(0, reach);
    const worth = hits.reduce((sum, hit) => sum + hit.worth, 0);
    if (worth > best.worth) best = { worth, cells: hits.map(({ cell }) => cell) };
    if (element === 'light') break;
  }
  return best.cells.length > 0 ? { type: 'power', element, cells: best.cells } : undefined;
}
