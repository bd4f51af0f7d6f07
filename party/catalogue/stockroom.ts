import { Refusal } from '../platform/refusal.ts';
import { digest } from '../platform/rules/digest.ts';
import type { PageRequest } from '../platform/storage/batch.ts';
import type { Rows } from '../platform/storage/listing.ts';
import { collection, record, type Collection } from '../platform/storage/records.ts';
import type { Transaction } from '../platform/transaction.ts';
import type { ItemFields } from './protocol.ts';
import { essenceOf, type Code, type ManagedItem } from './rules/import.ts';
import type { Item } from './rules/item.ts';

export const MAX_LISTED = 100;
/** With an item's id, the deadline at which its next code expires. */
export const EXPIRY = 'expiry:';
const SWEEP_PAGE = 100;

const ITEMS = collection<Item>('item');
const EXPIRED = collection<number>('expired');
/** The ids of the items that players see. */
const SHELF = record<string[]>('shelf');
/** The digest of every code that was ever added, to any item, so that none is given out twice. */
const KNOWN = collection<true>('known');
const CODES_ADDED = record<number>('codes-added');

/** The codes that nobody has yet: the soonest to expire first, and then the oldest. */
const codesOf = (item: string): Collection<Code> => collection(`codes:${item}`);
const sortable = (count = Number.MAX_SAFE_INTEGER): string => String(count).padStart(16, '0');

/** A catalogue's items and their stock, within one transaction. */
export class Stockroom {
  constructor(private readonly tx: Transaction) {}

  async isNew(): Promise<boolean> {
    return (await this.tx.get(SHELF)) === undefined;
  }

  async shelf(): Promise<Item[]> {
    const items = await Promise.all((await this.#listed()).map((id) => this.#item(id)));
    return items.sort((a, b) => a.price - b.price);
  }

  /** The item, if players can see it. */
  async offer(id: string): Promise<Item | undefined> {
    return (await this.#listed()).includes(id) ? this.#item(id) : undefined;
  }

  async find(id: string): Promise<ManagedItem | undefined> {
    const item = await this.tx.get(ITEMS.at(id));
    return item && this.#managed(item, await this.#listed());
  }

  async page(request: PageRequest): Promise<Rows<ManagedItem>> {
    const listed = await this.#listed();
    const { items, next } = await this.tx.list(ITEMS, request);
    return {
      rows: await Promise.all(items.map(({ value }) => this.#managed(value, listed))),
      next,
    };
  }

  async hasPlaceFor(id: string): Promise<boolean> {
    return (await this.#listed()).filter((it) => it !== id).length < MAX_LISTED;
  }

  async put(id: string, fields: ItemFields): Promise<ManagedItem> {
    const { kind, name, description, price, value, stock, sample, listed } = fields;
    const before = await this.tx.get(ITEMS.at(id));
    if (before && before.kind !== kind) {
      throw new Refusal(
        'wrong_kind',
        `"${id}" is of the kind ${before.kind}, which cannot change.`,
      );
    }
    if (listed && !(await this.hasPlaceFor(id))) {
      throw new Refusal('catalogue_full', `At most ${MAX_LISTED} items are listed at once.`);
    }
    const others = (await this.#listed()).filter((it) => it !== id);
    const shelf = listed ? [...others, id].sort() : others;
    const item = {
      id,
      kind,
      name,
      description,
      price,
      value,
      sample,
      stock: stock ?? before?.stock ?? 0,
    };
    this.tx.put(ITEMS.at(id), item);
    this.tx.put(SHELF, shelf);
    return this.#managed(item, shelf);
  }

  async knows(code: string): Promise<boolean> {
    return (await this.tx.get(KNOWN.at(digest(essenceOf(code))))) ?? false;
  }

  async addCodes(id: string, codes: readonly Code[]): Promise<{ added: number; stock: number }> {
    const { tx } = this;
    if ((await this.#item(id)).kind !== 'gift-card') {
      throw new Refusal('wrong_kind', 'Only a gift card has codes.');
    }
    const first = (await tx.get(CODES_ADDED)) ?? 0;
    let added = 0;
    for (const { code, expiresAt } of codes) {
      if (await this.knows(code)) continue;
      tx.put(KNOWN.at(digest(essenceOf(code))), true);
      tx.put(codesOf(id).at(`${sortable(expiresAt)} ${sortable(first + added++)}`), {
        code,
        expiresAt,
      });
      if (expiresAt)
        tx.setDeadline(EXPIRY + id, Math.min(expiresAt, tx.deadline(EXPIRY + id) ?? Infinity));
    }
    tx.put(CODES_ADDED, first + added);
    return { added, stock: await this.adjust(id, added) };
  }

  /**
   * Removes a gift card's next code, which the caller stores for its owner in the same write. It
   * looks past the expired ones, since the alarm that sweeps them away can be late.
   */
  async takeCode(id: string): Promise<Code | undefined> {
    const codes = codesOf(id);
    const after = sortable(this.tx.now + 1);
    const [next] = (await this.tx.list(codes, { limit: 1, after })).items;
    if (next) this.tx.delete(codes.at(next.id));
    return next?.value;
  }

  /** Takes a page of expired codes out of stock, and sets the deadline for the next. */
  async sweep(id: string): Promise<void> {
    const { tx } = this;
    const { items } = await tx.list(codesOf(id), { limit: SWEEP_PAGE + 1 });
    const dead = items
      .slice(0, SWEEP_PAGE)
      .filter(({ value }) => (value.expiresAt ?? Infinity) <= tx.now);
    for (const code of dead) tx.delete(codesOf(id).at(code.id));
    await this.adjust(id, -dead.length);
    tx.put(EXPIRED.at(id), ((await tx.get(EXPIRED.at(id))) ?? 0) + dead.length);
    const next = items[dead.length]?.value.expiresAt;
    tx.setDeadline(EXPIRY + id, next && Math.max(next, tx.now));
  }

  /** Changes an item's stock, and gives the new count. */
  async adjust(id: string, by: number): Promise<number> {
    const item = await this.#item(id);
    const stock = item.stock + by;
    this.tx.put(ITEMS.at(id), { ...item, stock });
    return stock;
  }

  async #managed(item: Item, shelf: readonly string[]): Promise<ManagedItem> {
    const expired = await this.tx.get(EXPIRED.at(item.id));
    return { ...item, listed: shelf.includes(item.id), expired };
  }

  async #listed(): Promise<string[]> {
    return (await this.tx.get(SHELF)) ?? [];
  }

  async #item(id: string): Promise<Item> {
    const item = await this.tx.get(ITEMS.at(id));
    if (!item) throw new Refusal('not_found', `No item is named "${id}".`);
    return item;
  }
}
