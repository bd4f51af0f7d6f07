import type { Chance } from '../../../platform/rules/chance.ts';
import type { Slide } from '../board.ts';
import type { Settings } from '../settings.ts';
import { pick } from '../stream.ts';
import type { RunView } from '../view.ts';

/** Chooses a swap from what a player sees, and nothing more. Its `chance` is not the run's. */
export type Bot = (view: RunView, chance: Chance, settings?: Settings) => Slide;

export const anyOf = <Item>(items: readonly Item[], chance: Chance): Item =>
  pick(items, chance.integer(0, items.length - 1));

export interface Choice {
  readonly swap: Slide;
  readonly worth: number;
}

/** Chance breaks ties, or a bot would always favour the top of the board. */
export function bestOf(choices: readonly Choice[], chance: Chance): Slide {
  const most = Math.max(...choices.map(({ worth }) => worth));
  const best = choices.filter(({ worth }) => worth === most);
  return anyOf(best, chance).swap;
}
