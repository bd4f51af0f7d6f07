import { columnOf, type Board, type Slide } from '../board.ts';
import { advanceGoals, isMet, type Goal, type GoalProgress } from '../goal.ts';
import type { Points } from '../settings.ts';
import { applyStep, type ClearStep } from '../step.ts';
import { pick } from '../stream.ts';
import { clearWave } from '../wave.ts';

/** What a bot weighs: the part of a view that a swap changes for certain. */
export interface Position {
  readonly board: Board;
  readonly goals: readonly GoalProgress[];
}

/** What one step toward each goal is worth, in ordinary pieces. */
const STEP_IN_PIECES: Readonly<Record<Goal['type'], number>> = {
  score: 0,
  collect: 5,
  ice: 5,
  eggs: 5,
  rocks: 5,
  boss: 2,
};

/** How many rows the eggs come down, in all, with the rocks and chains cleared from their way. */
function eggDescent(board: Board, { cleared, struck }: ClearStep): number {
  let rows = 0;
  for (let egg = 0; egg < board.pieces.length; egg++) {
    if (board.pieces[egg]?.kind !== 'egg') continue;
    for (const { cell } of [...cleared, ...struck]) {
      if (cell > egg && columnOf(board, cell) === columnOf(board, egg)) rows++;
    }
  }
  return rows;
}

/** A wave's points, and more for each step that it takes toward a goal that is still open. */
export function waveWorth({ board, goals }: Position, wave: ClearStep, points: Points): number {
  const after = advanceGoals(goals, wave);
  return goals.reduce((worth, goal, i) => {
    if (isMet(goal)) return worth;
    const steps = goal.type === 'eggs' ? eggDescent(board, wave) : pick(after, i).done - goal.done;
    return worth + steps * STEP_IN_PIECES[goal.type] * points.piece;
  }, wave.points);
}

export const swapped = (board: Board, { from, to }: Slide): Board =>
  applyStep(board, { type: 'swap', from, to });

/** The worth of a swap's first wave, before anything falls. */
export function swapWorth(position: Position, swap: Slide, points: Points): number {
  const board = swapped(position.board, swap);
  const wave = clearWave(board, 1, points, swap);
  return wave ? waveWorth({ board, goals: position.goals }, wave, points) : 0;
}
