import { MINUTE_MS } from '../../../platform/rules/time.ts';
import type { Goods } from '../goods.ts';
import type { Booster } from '../intent.ts';

export interface Terms {
  /** Of one use, for a player who does not spend the item. */
  readonly price: Goods;
  /** After a use, within the same run. */
  readonly cooldownMs: number;
}

export interface BoosterConfig extends Readonly<Record<Booster, Terms>> {
  readonly turboMs: number;
  /** Uses in one run. With Desfazer, nothing else would bound a run's length. */
  readonly maxPerRun: number;
}

export const DEFAULT_BOOSTERS: BoosterConfig = {
  revive: { price: { gems: 8 }, cooldownMs: 0 },
  shuffle: { price: { gold: 100 }, cooldownMs: 5000 },
  remix: { price: { gold: 140 }, cooldownMs: 5000 },
  undo: { price: { gold: 90 }, cooldownMs: 3000 },
  hint: { price: { gold: 40 }, cooldownMs: 10_000 },
  turbo: { price: { gems: 12 }, cooldownMs: 0 },
  turboMs: 10 * MINUTE_MS,
  maxPerRun: 40,
};
