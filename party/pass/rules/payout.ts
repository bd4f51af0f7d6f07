import { slotOf } from '../../cosmetics/rules/wardrobe.ts';
import { balanceOf, type Wallet } from '../../player/rules/wallet.ts';
import type { Reward } from './pass.ts';

/** One reward for each asset, so that any number of tiers fits in one record and one write. */
export function merged(rewards: readonly Reward[]): Reward[] {
  const totals = new Map<string, number>();
  for (const { asset, amount } of rewards) totals.set(asset, (totals.get(asset) ?? 0) + amount);
  return [...totals].map(([asset, amount]) => ({ asset, amount }));
}

/** What rewards come to for this wallet: a second copy of a cosmetic is worth $VIRA instead. */
export function payout(
  rewards: readonly Reward[],
  wallet: Wallet,
  duplicateValue: number,
): Reward[] {
  const swapped = merged(rewards).flatMap(({ asset, amount }) => {
    if (!slotOf(asset)) return { asset, amount };
    const kept = balanceOf(wallet, asset) > 0 ? 0 : 1;
    return [
      { asset, amount: kept },
      { asset: 'vira', amount: (amount - kept) * duplicateValue },
    ];
  });
  return merged(swapped).filter(({ amount }) => amount > 0);
}
