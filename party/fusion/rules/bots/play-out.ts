import type { Chance } from '../../../platform/rules/chance.ts';
import type { Action, Intent } from '../intent.ts';
import { play, viewOf, type Played, type Run } from '../run.ts';
import type { Settings } from '../settings.ts';
import type { RunView } from '../view.ts';
import type { Bot } from './bot.ts';

export const swapBy = (bot: Bot, view: RunView, chance: Chance, settings?: Settings): Intent => ({
  type: 'run.swap',
  turn: view.turn,
  ...bot(view, chance, settings),
});

/** Plays an action that is known to be legal. */
export function mustPlay(run: Run, action: Action): Played {
  const result = play(run, action);
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

/** Swaps, with no boosters, until the stage is won or the moves run out. */
export function playOut(start: Run, bot: Bot, chance: Chance): Run {
  let run = start;
  while (run.status.type === 'playing') {
    ({ run } = mustPlay(run, swapBy(bot, viewOf(run), chance, run.setup.settings)));
  }
  return run;
}
