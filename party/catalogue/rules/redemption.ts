import type { Chance } from '../../platform/rules/chance.ts';
import { OBSTACLES, type ItemKind, type Label } from './item.ts';

/** Every refused request is refunded. */
export const STATES = ['requested', 'delivered', 'refused'] as const;
export type State = (typeof STATES)[number];

/** `declined` is the partner's own refusal. */
export const CAUSES = [...OBSTACLES, 'declined'] as const;
export type Cause = (typeof CAUSES)[number];

/** One request for one item, as it was when the player paid. It never holds a code. */
export interface Redemption {
  id: string;
  at: number;
  item: string;
  kind: ItemKind;
  name: Label;
  price: number;
  state: State;
  cause?: Cause;
  settledAt?: number;
  /** When the code that it got stops being good. */
  expiresAt?: number;
}

/** How a request ended. */
export type Verdict = { state: 'delivered' } | { state: 'refused'; cause: Cause };

const hex = (value: number, digits: number): string =>
  value.toString(16).padStart(digits, '0').slice(-digits);

/** Ids sort by time, and then by the player's own count, so each is also its place in every list. */
export const redemptionId = (now: number, count: number, chance: Chance): string =>
  hex(now, 12) + hex(count, 4) + chance.hex(8);
