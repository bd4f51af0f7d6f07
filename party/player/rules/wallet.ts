import { ok, refuse, type Result } from '../../platform/rules/result.ts';

export const CURRENCIES = ['vira', 'gold', 'gems', 'energy'] as const;
export type Currency = (typeof CURRENCIES)[number];

/** In the order that they are spent. Only `earned` can be redeemed, so it goes last. */
export const ORIGINS = ['granted', 'bought', 'earned'] as const;
export type Origin = (typeof ORIGINS)[number];

export type Holding = Record<Origin, number>;

/** The running sums of a ledger, so that no command ever reads the ledger itself. */
export interface Wallet {
  entries: number;
  /** By asset: a currency, or an item such as `super-wall`. */
  holdings: Record<string, Holding>;
}

export const EMPTY_WALLET: Wallet = { entries: 0, holdings: {} };

export const MAX_AMOUNT = 1_000_000_000;

interface Movement {
  asset: string;
  /** Always positive: the kind gives the sign. */
  amount: number;
  /** Why, as a code such as `shop.buy`. */
  reason: string;
  /** The id of what it was for: an order, a match, an item. Never anything about a person. */
  ref: string;
}

export type Move = Movement &
  (
    | { kind: 'credit'; origin: Origin }
    /** Takes from each origin in turn, or from `only` that one. */
    | { kind: 'spend'; only?: Origin }
    /** Takes a payment back, even one that is spent. What is missing becomes a debt. */
    | { kind: 'reverse' }
    /** Takes back a credit that is still held. It is no purchase, so a debt does not stop it. */
    | { kind: 'reclaim'; origin: Origin }
  );

/** One line of the ledger. It is never changed or removed. */
export interface LedgerEntry extends Omit<Movement, 'amount'> {
  n: number;
  at: number;
  origin: Origin;
  /** Negative for a debit. */
  amount: number;
  /** Of this asset, after this entry. */
  balance: number;
}

/** What slices hear when the wallet has gained something, whoever gave it. */
export interface Credited {
  type: 'wallet.credited';
  assets: readonly string[];
}

/** What they hear of every change to it: the entries just appended, the welcome gift included. */
export interface Moved {
  type: 'wallet.moved';
  entries: readonly LedgerEntry[];
}

export type WalletError = 'bad_amount' | 'insufficient_balance' | 'in_debt';

export function holdingOf({ holdings }: Wallet, asset: string): Holding {
  return (
    (Object.hasOwn(holdings, asset) && holdings[asset]) || { granted: 0, bought: 0, earned: 0 }
  );
}

export function balanceOf(wallet: Wallet, asset: string): number {
  const { granted, bought, earned } = holdingOf(wallet, asset);
  return granted + bought + earned;
}

/** Bought $VIRA that was spent and then taken back. Free coins do not pay it: only a purchase does. */
export const debtOf = (wallet: Wallet): number => Math.max(0, -holdingOf(wallet, 'vira').bought);

/** Makes all of the moves, in order, or none. */
export function book(
  before: Wallet,
  moves: readonly Move[],
  at: number,
): Result<{ wallet: Wallet; entries: LedgerEntry[] }, WalletError> {
  let wallet = before;
  const entries: LedgerEntry[] = [];
  for (const move of moves) {
    const shares = sharesOf(wallet, move);
    if (!shares.ok) return shares;
    const { asset, reason, ref } = move;
    for (const [origin, amount] of shares.value) {
      const held = holdingOf(wallet, asset);
      const n = wallet.entries;
      const holdings = {
        ...wallet.holdings,
        [asset]: { ...held, [origin]: held[origin] + amount },
      };
      wallet = { entries: n + 1, holdings };
      entries.push({
        n,
        at,
        asset,
        origin,
        amount,
        balance: balanceOf(wallet, asset),
        reason,
        ref,
      });
    }
  }
  return ok({ wallet, entries });
}

/** What a move adds to each origin. */
function sharesOf(wallet: Wallet, move: Move): Result<[Origin, number][], WalletError> {
  const { asset, amount } = move;
  if (!Number.isInteger(amount) || amount < 1 || amount > MAX_AMOUNT) {
    return refuse('bad_amount', `An amount is a whole number from 1 to ${MAX_AMOUNT}.`);
  }
  if (move.kind === 'credit') return ok([[move.origin, amount]]);
  if (move.kind === 'reverse') return ok([['bought', -amount]]);
  if (move.kind === 'spend' && asset === 'vira' && debtOf(wallet) > 0) {
    return refuse('in_debt', `A reversed payment left a debt of ${debtOf(wallet)} $VIRA.`);
  }

  const shares: [Origin, number][] = [];
  let owed = amount;
  const only = move.kind === 'reclaim' ? move.origin : move.only;
  for (const origin of only ? [only] : ORIGINS) {
    const taken = Math.min(owed, holdingOf(wallet, asset)[origin]);
    if (taken > 0) shares.push([origin, -taken]);
    owed -= taken;
  }
  const short = `This takes ${amount} ${only ? `${only} ` : ''}${asset}, and the balance is ${owed} short.`;
  return owed > 0 ? refuse('insufficient_balance', short) : ok(shares);
}
