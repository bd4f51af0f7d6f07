import { unwrap } from '../platform/refusal.ts';
import { collection, record, type Collection } from '../platform/storage/records.ts';
import type { Transaction } from '../platform/transaction.ts';
import { welcome } from './rules/grants.ts';
import { book, EMPTY_WALLET, type LedgerEntry, type Move, type Wallet } from './rules/wallet.ts';

export const WALLET = record<Wallet>('wallet');

/** Each asset has its own run of keys, so a statement of one never pages through another. */
const entriesOf = (asset: string): Collection<LedgerEntry> => collection(`ledger:${asset}`);

/** The numbers of one Pix order's entries, so that a reconciliation never pages through a ledger. */
const entriesFor = (order: string): Collection<number> => collection(`paid-by:${order}`);
/** Far more than the credit, refunds and rulings of any one order. */
const MOST_FOR_AN_ORDER = 100;

export interface Statement {
  /** Newest first. */
  entries: LedgerEntry[];
  /** The `after` of the next page, if there is one. */
  next?: string;
}

/** A player's ledger, within one transaction. */
export class Ledger {
  readonly #tx: Transaction;
  #wallet: Wallet;
  /** The opening entries of a player who has only looked so far. Their first act stores them. */
  #unstored: LedgerEntry[];

  private constructor(tx: Transaction, wallet: Wallet, unstored: LedgerEntry[]) {
    this.#tx = tx;
    this.#wallet = wallet;
    this.#unstored = unstored;
  }

  static open(tx: Transaction, stored: Wallet | undefined, welcomeGift: number): Ledger {
    if (stored) return new Ledger(tx, stored, []);
    const { wallet, entries } = unwrap(book(EMPTY_WALLET, welcome(welcomeGift), tx.now));
    return new Ledger(tx, wallet, entries);
  }

  get wallet(): Wallet {
    return this.#wallet;
  }

  /** Gives the entries that it appended. */
  book(moves: readonly Move[]): LedgerEntry[] {
    const { wallet, entries } = unwrap(book(this.#wallet, moves, this.#tx.now));
    const appended = [...this.#unstored.splice(0), ...entries];
    for (const entry of appended) {
      this.#tx.put(entriesOf(entry.asset).at(entry.n), entry);
      if (entry.reason.startsWith('pix.')) this.#tx.put(entriesFor(entry.ref).at(entry.n), entry.n);
    }
    if (appended.length > 0 || wallet.entries === 0) this.#tx.put(WALLET, wallet);
    this.#wallet = wallet;
    return appended;
  }

  async ofOrder(order: string): Promise<LedgerEntry[]> {
    const { items } = await this.#tx.list(entriesFor(order), { limit: MOST_FOR_AN_ORDER });
    const read = items.map(({ value }) => this.#tx.get(entriesOf('vira').at(value)));
    return (await Promise.all(read)).filter((entry) => entry !== undefined);
  }

  async statement(asset: string, limit: number, after?: string): Promise<Statement> {
    const { items, next } = await this.#tx.list(entriesOf(asset), { limit, after, reverse: true });
    const opening = after ? [] : this.#unstored.filter((entry) => entry.asset === asset);
    return { entries: [...items.map(({ value }) => value), ...opening], next };
  }
}
