import { ok, refuse, type Result } from '../../../platform/rules/result.ts';
import { book, type Move, type Origin, type Wallet } from '../../../player/rules/wallet.ts';
import { videoItem } from '../ad/placement.ts';
import { canAfford, spend, type Goods } from '../goods.ts';
import type { Booster } from '../intent.ts';
import type { BoosterConfig } from './config.ts';

/** Which booster, and with what. With neither `price` nor `video`, it takes one from the stock. */
export interface BoosterOrder {
  readonly booster: Booster;
  /** The price that the player was shown. */
  readonly price?: Goods;
  /** Spends a watched video, which only Reviver takes. */
  readonly video?: true;
}

/** One part of what was paid. It keeps its origin, so that it can go back exactly as it came. */
export interface Share {
  readonly asset: string;
  readonly origin: Origin;
  readonly amount: number;
}

const isSame = (a: Goods, b: Goods): boolean =>
  Object.keys({ ...a, ...b }).every((asset) => a[asset] === b[asset]);

function costOf(order: BoosterOrder, wallet: Wallet, config: BoosterConfig): Result<Goods> {
  const { booster, price, video } = order;
  if (price) {
    const asked = config[booster].price;
    if (isSame(price, asked)) return ok(asked);
    return refuse('price_changed', `A ${booster} now costs ${JSON.stringify(asked)}.`);
  }
  const cost = { [video ? videoItem('revive') : booster]: 1 };
  if (canAfford(wallet, cost)) return ok(cost);
  return video
    ? refuse('video_required', 'Watch a video first.')
    : refuse('booster_not_owned', `You hold no ${booster}: send its price.`);
}

export interface Payment {
  readonly moves: readonly Move[];
  readonly paid: readonly Share[];
}

export function pay(
  order: BoosterOrder,
  runId: string,
  { wallet, config, now }: { wallet: Wallet; config: BoosterConfig; now: number },
): Result<Payment> {
  const cost = costOf(order, wallet, config);
  if (!cost.ok) return cost;
  const moves = spend(cost.value, 'booster.use', runId);
  const booked = book(wallet, moves, now);
  if (!booked.ok) return booked;
  const { entries } = booked.value;
  return ok({
    moves,
    paid: entries.map(({ asset, origin, amount }) => ({ asset, origin, amount: -amount })),
  });
}

export const repay = (paid: readonly Share[], runId: string): Move[] =>
  paid.map((share) => ({ kind: 'credit', ...share, reason: 'booster.return', ref: runId }));
