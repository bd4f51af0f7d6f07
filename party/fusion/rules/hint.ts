import { cellsWhere, columnOf, type Board, type Slide } from './board.ts';
import { advanceGoals, isMet } from './goal.ts';
import type { Points } from './settings.ts';
import { applyStep, type ClearStep } from './step.ts';
import { pick } from './stream.ts';
import { legalSwaps } from './swap.ts';
import type { RunView } from './view.ts';
import { clearWave } from './wave.ts';

/** All that a hint looks at. The drops to come are no part of it. */
type Sight = Pick<RunView, 'board' | 'goals'>;

/** How many pieces one step toward a goal outweighs. */
const GOAL_WEIGHT = 5;

/** How many rows the eggs come down, in all, once this wave has cleared. */
function eggDescent(board: Board, { cleared }: ClearStep): number {
  const eggs = cellsWhere(board, (cell) => board.pieces[cell]?.kind === 'egg');
  return eggs.flatMap((egg) =>
    cleared.filter(({ cell }) => cell > egg && columnOf(board, cell) === columnOf(board, egg)),
  ).length;
}

/** What a swap's first wave is worth, in points, counting its progress toward the goals. */
export function worthOf({ board: before, goals }: Sight, swap: Slide, points: Points): number {
  const board = applyStep(before, { type: 'swap', ...swap });
  const wave = clearWave(board, 1, points, swap);
  if (!wave) return 0;
  const open = goals.filter((goal) => goal.type !== 'score' && !isMet(goal));
  const progress = advanceGoals(open, wave).reduce(
    (sum, { done }, i) => sum + done - pick(open, i).done,
    eggDescent(board, wave),
  );
  return wave.points + GOAL_WEIGHT * points.piece * progress;
}

/** Dica: the swap that is worth most right now. */
export function bestSwap(sight: Sight, points: Points): Slide {
  const swaps = legalSwaps(sight.board);
  const worths = swaps.map((swap) => worthOf(sight, swap, points));
  return pick(swaps, worths.indexOf(Math.max(...worths)));
}
