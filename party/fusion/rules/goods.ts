import { balanceOf, type Move, type Wallet } from '../../player/rules/wallet.ts';
import type { Element } from './piece.ts';

/** A reward or a cost: how much of each currency and item. */
export type Goods = Readonly<Record<string, number>>;

/** What an egg holds is left to chance, so it is not for sale. */
export const isRandom = (asset: string): boolean => asset.startsWith('egg-');

export const fragmentOf = (element: Element): string => `fragment-${element}`;

const linesOf = (goods: Goods): [string, number][] =>
  Object.entries(goods).filter(([, amount]) => amount > 0);

export const credit = (goods: Goods, reason: string, ref = ''): Move[] =>
  linesOf(goods).map(([asset, amount]) => ({
    kind: 'credit',
    origin: 'granted',
    asset,
    amount,
    reason,
    ref,
  }));

export const spend = (goods: Goods, reason: string, ref = ''): Move[] =>
  linesOf(goods).map(([asset, amount]) => ({ kind: 'spend', asset, amount, reason, ref }));

export const canAfford = (wallet: Wallet, cost: Goods): boolean =>
  linesOf(cost).every(([asset, amount]) => balanceOf(wallet, asset) >= amount);

export function sumOf(all: readonly Goods[]): Goods {
  const sum: Record<string, number> = {};
  for (const [asset, amount] of all.flatMap(linesOf)) sum[asset] = (sum[asset] ?? 0) + amount;
  return sum;
}

/** Rounded down, and without what comes to nothing. */
export const times = (goods: Goods, factor: number): Goods =>
  sumOf(linesOf(goods).map(([asset, amount]) => ({ [asset]: Math.floor(amount * factor) })));
