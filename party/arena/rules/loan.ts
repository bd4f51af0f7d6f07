import type { Chance } from '../../platform/rules/chance.ts';
import {
  holdingOf,
  ORIGINS,
  type Move,
  type Origin,
  type Wallet,
} from '../../player/rules/wallet.ts';
import type { VipCard } from './cards.ts';
import type { Grant } from './match.ts';

/** A grant as the player's room keeps it: a card that is out of the inventory until the settlement. */
export interface Loan extends Grant {
  readonly origin: Origin;
}

/** The card that the inventory would give up first, if it has one. */
export function loanFrom(wallet: Wallet, card: VipCard, chance: Chance): Loan | undefined {
  const origin = ORIGINS.find((each) => holdingOf(wallet, card)[each] > 0);
  return origin && newLoan(card, origin, chance);
}

export const newLoan = (card: VipCard, origin: Origin, chance: Chance): Loan => ({
  key: chance.hex(8),
  card,
  origin,
});

export const lend = ({ card, origin }: Loan, matchId: string): Move => ({
  kind: 'spend',
  asset: card,
  amount: 1,
  only: origin,
  reason: 'arena.vip',
  ref: matchId,
});
