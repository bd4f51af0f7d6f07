import { MINUTE_MS } from '../../../platform/rules/time.ts';
import type { Goods } from '../goods.ts';
import type { Stage } from '../stage.ts';

export const BOOSTER_ITEMS = ['revive', 'shuffle', 'remix', 'undo', 'hint', 'turbo'] as const;

export type BoosterItem = (typeof BOOSTER_ITEMS)[number];

export interface Terms {
  /** Of one use, for a player who does not spend the item. */
  readonly price: Goods;
  /** After a use, within the same run. */
  readonly cooldownMs: number;
}

export interface BoosterConfig extends Readonly<Record<BoosterItem, Terms>> {
  readonly turboMs: number;
  /** Uses in one run, Turbo aside. With Desfazer, nothing else would bound a run's length. */
  readonly maxPerRun: number;
}

export const DEFAULT_BOOSTERS: BoosterConfig = {
  revive: { price: { gems: 10 }, cooldownMs: 0 },
  shuffle: { price: { gold: 150 }, cooldownMs: 5000 },
  remix: { price: { gold: 200 }, cooldownMs: 5000 },
  undo: { price: { gold: 120 }, cooldownMs: 3000 },
  hint: { price: { gold: 60 }, cooldownMs: 10_000 },
  turbo: { price: { gems: 15 }, cooldownMs: 0 },
  turboMs: 10 * MINUTE_MS,
  maxPerRun: 40,
};

/** The buttons under the board. Reviver is also offered at any stage's defeat. */
export const KITS: Record<Stage['kit'], readonly BoosterItem[]> = {
  a: ['revive', 'shuffle', 'remix'],
  b: ['undo', 'hint', 'remix', 'turbo'],
};
