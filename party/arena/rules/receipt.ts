import { holdingOf, type Move, type Origin, type Wallet } from '../../player/rules/wallet.ts';
import type { VipCard } from './cards.ts';
import type { Loan } from './loan.ts';
import { award, PRIZE_BOX, type Award, type Prize, type Tally } from './prize.ts';
import type { Revision, Settlement } from './settlement.ts';

/** What a match left the player with. */
export interface Takings extends Prize {
  readonly matchId: string;
  readonly returned: readonly VipCard[];
}

interface Share {
  readonly asset: string;
  readonly origin: Origin;
  readonly amount: number;
}

/** What a player's room keeps of a settlement, so that a ruling can work it out again. */
export interface Receipt {
  readonly at: number;
  readonly settlement: Settlement;
  /** The day's tally before this match. Every revision is held to the same caps. */
  readonly tally: Tally;
  readonly loans: readonly Loan[];
  /** What the player has been given and not given back. */
  readonly kept: readonly Share[];
}

export const awardOf = ({ tally, settlement, at }: Receipt): Award => award(tally, settlement, at);

const unspent = ({ loans, settlement }: Receipt): Loan[] =>
  loans.filter(({ key }) => !settlement.spent.includes(key));

export const takingsOf = (matchId: string, receipt: Receipt): Takings => ({
  ...awardOf(receipt).prize,
  matchId,
  returned: unspent(receipt).map(({ card }) => card),
});

/** At most one share of each asset, since a match takes one of each card. */
function dueOf(receipt: Receipt): Share[] {
  const { vira, origin, box } = awardOf(receipt).prize;
  const shares: Share[] = [
    ...unspent(receipt).map((loan) => ({ asset: loan.card, origin: loan.origin, amount: 1 })),
    { asset: 'vira', origin, amount: vira },
    { asset: PRIZE_BOX, origin: 'granted', amount: Number(box) },
  ];
  return shares.filter(({ amount }) => amount > 0);
}

const amountOf = (shares: readonly Share[], asset: string): number =>
  shares.find((share) => share.asset === asset)?.amount ?? 0;

/** Pays a first settlement. */
export function issue(
  matchId: string,
  terms: Omit<Receipt, 'kept'>,
): { receipt: Receipt; moves: Move[] } {
  const pairs = terms.tally.pairs.filter((pair) => pair === terms.settlement.rival?.pair);
  const unpaid = { ...terms, tally: { ...terms.tally, pairs }, kept: [] };
  const kept = dueOf(unpaid);
  const moves = kept.map((share): Move => {
    const isPrize = share.asset === 'vira' || share.asset === PRIZE_BOX;
    const reason = isPrize ? 'arena.prize' : 'arena.return';
    return { kind: 'credit', ...share, reason, ref: matchId };
  });
  return { receipt: { ...unpaid, kept }, moves };
}

/**
 * Moves the difference between what is due now and what the player kept. What they have spent is
 * not taken back, and makes no debt. It still counts as kept, so no later ruling pays it twice.
 */
export function reissue(
  matchId: string,
  before: Receipt,
  revision: Revision,
  wallet: Wallet,
): { receipt: Receipt; moves: Move[] } {
  const revised = { ...before, settlement: { ...before.settlement, ...revision } };
  const due = dueOf(revised);
  const fresh = due.filter(({ asset }) => !before.kept.some((share) => share.asset === asset));
  const moves: Move[] = [];
  const kept = [...before.kept, ...fresh].map(({ asset, origin }) => {
    const had = amountOf(before.kept, asset);
    const change = Math.max(
      amountOf(due, asset) - had,
      -Math.max(0, holdingOf(wallet, asset)[origin]),
    );
    const entry = { asset, origin, amount: Math.abs(change), reason: 'arena.ruling', ref: matchId };
    if (change !== 0) moves.push({ kind: change > 0 ? 'credit' : 'reclaim', ...entry });
    return { asset, origin, amount: had + change };
  });
  return { receipt: { ...revised, kept }, moves };
}

/** How much more of an asset the player has kept, from one receipt to the next. */
export const gainOf = (before: Receipt, after: Receipt, asset: string): number =>
  amountOf(after.kept, asset) - amountOf(before.kept, asset);

/** A ruling on the match's own day frees, or uses, a part of that day's limits. */
export function retallied(tally: Tally, before: Receipt, after: Receipt): Tally {
  const [was, is] = [awardOf(before), awardOf(after)];
  if (tally.day !== is.tally.day) return tally;
  const { rival } = after.settlement;
  const purse = rival ? 'fromPeople' : 'fromBots';
  const place = rival && was.counts ? tally.pairs.indexOf(rival.pair) : -1;
  const others = tally.pairs.filter((_, i) => i !== place);
  return {
    ...tally,
    [purse]: tally[purse] + gainOf(before, after, 'vira'),
    boxes: tally.boxes + gainOf(before, after, PRIZE_BOX),
    pairs: rival && is.counts ? [rival.pair, ...others] : others,
  };
}
