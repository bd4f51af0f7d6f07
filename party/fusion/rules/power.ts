import { cellsWhere, columnOf, elementAt, rowOf, type Board, type Cell } from './board.ts';
import type { Position } from './bots/worth.ts';
import type { Bonus } from './companion.ts';
import { isMet, WEAKNESS_DAMAGE, type Goal } from './goal.ts';
import { isDragon, isFixed, type Element } from './piece.ts';
import type { PowerStep } from './step.ts';
import { pick, type Dice } from './stream.ts';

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

/** What any piece is worth, beside the 1 of a step toward a goal. */
const PLAIN_WORTH = 0.2;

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

/** The targets in the shape around `centre`: the nearest first or, for light, in any order. */
function around(
  board: Board,
  targets: readonly Cell[],
  centre: Cell,
  element: Element,
  dice: Dice,
): Cell[] {
  return targets
    .flatMap((cell) => {
      const rows = Math.abs(rowOf(board, cell) - rowOf(board, centre));
      const columns = Math.abs(columnOf(board, cell) - columnOf(board, centre));
      const isAlike = elementAt(board, cell) === elementAt(board, centre);
      if (!SHAPES[element](rows, columns, isAlike)) return [];
      return { cell, rank: element === 'light' ? dice(256) : rows + columns };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ cell }) => cell);
}

/**
 * Draws some places, and points a power at the one that does most for the open goals. It spares
 * eggs, and the dragons that the player may be saving. A board with nothing else has no target.
 */
export function aim(
  { board, goals }: Position,
  { element, reach, sight }: Bonus,
  dice: Dice,
): PowerStep | undefined {
  const targets = cellsWhere(board, (cell) => {
    const piece = board.pieces[cell];
    return piece?.kind !== 'egg' && !isDragon(piece);
  });
  if (targets.length === 0) return undefined;

  const open = goals.filter((goal) => !isMet(goal));
  const worthOf = (cell: Cell): number =>
    open.reduce((sum, goal) => sum + serves(board, cell, goal), PLAIN_WORTH);
  const shots = Array.from({ length: sight }, () => {
    const centre = pick(targets, dice(targets.length));
    return around(board, targets, centre, element, dice).slice(0, reach);
  });
  const worths = shots.map((cells) => cells.reduce((sum, cell) => sum + worthOf(cell), 0));
  return { type: 'power', element, cells: pick(shots, worths.indexOf(Math.max(...worths))) };
}
