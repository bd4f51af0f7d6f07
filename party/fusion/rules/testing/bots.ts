import type { Chance } from '../../../platform/rules/chance.ts';
import { cellsWhere, columnOf, rowOf, type Board, type Slide } from '../board.ts';
import { advanceGoals, isMet } from '../goal.ts';
import type { Intent } from '../intent.ts';
import { play, viewOf, type Played, type Run } from '../run.ts';
import { DEFAULT_SETTINGS } from '../settings.ts';
import { applyStep, type ClearStep } from '../step.ts';
import { pick } from '../stream.ts';
import { legalSwaps } from '../swap.ts';
import type { RunView } from '../view.ts';
import { clearWave } from '../wave.ts';

/** Chooses a swap from what a player sees, and nothing more. */
export type Bot = (view: RunView, chance: Chance) => Slide;

const anyOf = (swaps: readonly Slide[], chance: Chance): Slide =>
  pick(swaps, chance.integer(0, swaps.length - 1));

export const randomBot: Bot = ({ board }, chance) => anyOf(legalSwaps(board), chance);

/** How many rows the eggs come down, in all, once this wave has cleared. */
function eggDescent(board: Board, { cleared }: ClearStep): number {
  const eggs = cellsWhere(board, (cell) => board.pieces[cell]?.kind === 'egg');
  return eggs.flatMap((egg) =>
    cleared.filter(
      ({ cell }) =>
        columnOf(board, cell) === columnOf(board, egg) && rowOf(board, cell) > rowOf(board, egg),
    ),
  ).length;
}

/** A swap's first wave, in points, with each step toward a goal worth a hundred more. */
function worth({ board: before, goals }: RunView, swap: Slide): number {
  const board = applyStep(before, { type: 'swap', ...swap });
  const wave = clearWave(board, 1, DEFAULT_SETTINGS.points, swap);
  if (!wave) return 0;
  const open = goals.filter((goal) => goal.type !== 'score' && !isMet(goal));
  const gains = advanceGoals(open, wave).map(({ done }, i) => done - pick(open, i).done);
  return wave.points + 100 * gains.reduce((sum, gain) => sum + gain, eggDescent(board, wave));
}

/** Takes the swap that is worth most right now, with no thought for cascades or the next move. */
export const greedyBot: Bot = (view, chance) => {
  const swaps = legalSwaps(view.board);
  const worths = swaps.map((swap) => worth(view, swap));
  const best = Math.max(...worths);
  return anyOf(
    swaps.filter((_, i) => worths[i] === best),
    chance,
  );
};

export const swapBy = (bot: Bot, view: RunView, chance: Chance): Intent => ({
  type: 'run.swap',
  turn: view.turn,
  ...bot(view, chance),
});

/** Plays an intent that is known to be legal. */
export function mustPlay(run: Run, intent: Intent): Played {
  const result = play(run, intent);
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

/** Swaps, with no boosters, until the stage is won or the moves run out. */
export function playOut(start: Run, bot: Bot, chance: Chance): Run {
  let run = start;
  while (run.status.type === 'playing') run = mustPlay(run, swapBy(bot, viewOf(run), chance)).run;
  return run;
}
