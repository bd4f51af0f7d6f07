import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import type { Slice } from './slice.ts';
import type { Move } from './wallet.ts';

/** In $VIRA, by item. */
export type Prices = Record<string, number>;

export const DEFAULT_PRICES: Prices = {
  'night-vision': 100,
  'super-wall': 200,
  'golden-goal': 500,
};

export interface Purchase {
  sku: string;
  quantity?: number;
  /** The total that the player was shown. */
  price?: number;
}

export const priceOf = (prices: Prices, sku: string): number | undefined =>
  Object.hasOwn(prices, sku) ? prices[sku] : undefined;

/** The moves that buy an item. Nobody is charged a price other than the one that they saw. */
export function purchase(prices: Prices, { sku, quantity = 1, price }: Purchase): Result<Move[]> {
  const each = priceOf(prices, sku);
  if (each === undefined) return refuse('unknown_item', `The shop does not sell "${sku}".`);
  const total = each * quantity;
  if (price !== undefined && price !== total) {
    return refuse('price_changed', `The price is ${total}, not ${price}.`);
  }
  const why = { reason: 'shop.buy', ref: sku };
  return ok([
    { kind: 'spend', asset: 'vira', amount: total, ...why },
    { kind: 'credit', asset: sku, amount: quantity, origin: 'bought', ...why },
  ]);
}

export const shopSlice: Slice<null, { type: 'shop.buy' } & Purchase, { prices: Prices }, Prices> = {
  initial: null,
  apply(state, command, { config }) {
    const moves = purchase(config, command);
    return moves.ok ? ok({ state, moves: moves.value }) : moves;
  },
  view: (_, { config }) => ({ prices: config }),
};
