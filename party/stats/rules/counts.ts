import type { MatchKind } from '../../arena/rules/match.ts';
import type { Origin } from '../../player/rules/wallet.ts';
import type { EventName } from './events.ts';

/** A player's first steps in Dragon Fusion, in the order that they must be taken. */
export const FIRST_STEPS = ['entered', 'played', 'won'] as const;
export type FirstStep = (typeof FIRST_STEPS)[number];

export type Counter =
  | `players.${'active' | 'new'}`
  /** Kept under the day on which the player was new, as are the first steps. */
  | `returned.${1 | 7}`
  | `first.${FirstStep}`
  | `matches.${MatchKind}`
  | `stage.${number}.${'won' | 'lost'}`
  | `issued.${Origin}`
  | `vira.${'spent' | 'reclaimed'}`
  | `centavos.${'paid' | 'reversed' | 'test'}`
  | `pix.${'ordered' | 'paid' | 'failed'}`
  | `event.${EventName}`;

export type Counts = Partial<Record<Counter, number>>;

/** Counts by the number of their day. */
export type Batch = Record<number, Counts>;

/** Sums do not depend on order, which is what lets any room pass on any batch at any time. */
export function sum(...all: readonly (Counts | undefined)[]): Counts {
  const total: Counts = {};
  for (const counts of all) {
    for (const [counter, amount] of Object.entries(counts ?? {}) as [Counter, number][]) {
      total[counter] = (total[counter] ?? 0) + amount;
    }
  }
  return total;
}

export const isEmpty = (counted: Counts | Batch): boolean => Object.keys(counted).length === 0;

export const addTo = (batch: Batch, day: number, counts: Counts): Batch =>
  isEmpty(counts) ? batch : { ...batch, [day]: sum(batch[day], counts) };
