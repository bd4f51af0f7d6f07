import type { Chance } from '../../platform/rules/chance.ts';

export const MODES = ['turbo', 'normal'] as const;
export type Mode = (typeof MODES)[number];

export interface Draw {
  mode: Mode;
  value: number;
}

/** The least and the most that each mode draws, both included. */
export type Ranges = Record<Mode, { min: number; max: number }>;

export const DEFAULT_RANGES: Ranges = { turbo: { min: 10, max: 30 }, normal: { min: 5, max: 15 } };

const HISTORY_LENGTH = 3;

/** A uniform integer. It depends on nothing that came before, and so it predicts nothing. */
export function draw(mode: Mode, ranges: Ranges, chance: Chance): Draw {
  return { mode, value: chance.integer(ranges[mode].min, ranges[mode].max) };
}

/** A history is newest first. */
export function remember<Item>(history: readonly Item[], latest: Item): Item[] {
  return [latest, ...history].slice(0, HISTORY_LENGTH);
}
