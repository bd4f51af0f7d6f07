import { link, type Entry } from '../rules/chain.ts';
import type { Batch } from './batch.ts';
import { collection, type Collection } from './records.ts';

const PAGE = 500;

/**
 * An append-only, hash-chained list. Its entries are never upgraded, since that would break the
 * chain: a log opens with the version of the rules that can read it.
 */
export class Log<Data> {
  readonly #entries: Collection<Entry<Data>>;
  /** The last entry that each open transaction appended, which storage does not list yet. */
  readonly #staged = new WeakMap<Batch, Entry<Data>>();

  constructor(name: string) {
    this.#entries = collection(name);
  }

  /** A room that holds its log in memory gives the `last` entry, and spares a read. */
  async append(tx: Batch & { now: number }, data: Data, last?: Entry<Data>): Promise<Entry<Data>> {
    const entry = link(last ?? (await this.last(tx)), tx.now, data);
    tx.put(this.#entries.at(entry.n), entry);
    this.#staged.set(tx, entry);
    return entry;
  }

  async last(tx: Batch): Promise<Entry<Data> | undefined> {
    const staged = this.#staged.get(tx);
    return staged ?? (await tx.list(this.#entries, { limit: 1, reverse: true })).items[0]?.value;
  }

  /** Every stored entry. Only for logs whose rules bound their length. */
  async read(tx: Batch): Promise<Entry<Data>[]> {
    const entries: Entry<Data>[] = [];
    let after: string | undefined;
    do {
      const page = await tx.list(this.#entries, { limit: PAGE, after });
      entries.push(...page.items.map(({ value }) => value));
      after = page.next;
    } while (after);
    return entries;
  }
}
