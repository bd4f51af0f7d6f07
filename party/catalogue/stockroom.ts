import { Refusal } from '../platform/refusal.ts';
import { digest } from '../platform/rules/digest.ts';
import type { Batch, PageRequest } from '../platform/storage/batch.ts';
import { collection, record, type Collection } from '../platform/storage/records.ts';
import type { ItemFields, ManagedItem } from './protocol.ts';
import type { Item } from './rules/item.ts';

export const MAX_LISTED = 100;

const ITEMS = collection<Item>('item');
/** The ids of the items that players see. */
const SHELF = record<string[]>('shelf');
/** The digest of every code that was ever added, to any item, so that none is given out twice. */
const KNOWN = collection<true>('known');
const CODES_ADDED = record<number>('codes-added');

/** The codes that nobody has yet, oldest first. */
const codesOf = (item: string): Collection<string> => collection(`code:${item}`);

/** A catalogue's items and their stock, within one transaction. */
export class Stockroom {
  constructor(private readonly tx: Batch) {}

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

  async page(request: PageRequest): Promise<{ items: ManagedItem[]; next?: string }> {
    const listed = await this.#listed();
    const { items, next } = await this.tx.list(ITEMS, request);
    return {
      items: items.map(({ id, value }) => ({ ...value, listed: listed.includes(id) })),
      next,
    };
  }

  async put(id: string, { listed, stock, ...fields }: ItemFields): Promise<ManagedItem> {
    const before = await this.tx.get(ITEMS.at(id));
    if (before && before.kind !== fields.kind) {
      throw new Refusal(
        'wrong_kind',
        `"${id}" is of the kind ${before.kind}, which cannot change.`,
      );
    }
    const others = (await this.#listed()).filter((it) => it !== id);
    if (listed && others.length >= MAX_LISTED) {
      throw new Refusal('catalogue_full', `At most ${MAX_LISTED} items are listed at once.`);
    }
    const item = { id, ...fields, stock: stock ?? before?.stock ?? 0 };
    this.tx.put(ITEMS.at(id), item);
    this.tx.put(SHELF, listed ? [...others, id].sort() : others);
    return { ...item, listed };
  }

  async addCodes(id: string, codes: string[]): Promise<{ added: number; stock: number }> {
    const { tx } = this;
    if ((await this.#item(id)).kind !== 'gift-card') {
      throw new Refusal('wrong_kind', 'Only a gift card has codes.');
    }
    const first = (await tx.get(CODES_ADDED)) ?? 0;
    let added = 0;
    for (const code of codes) {
      const known = KNOWN.at(digest(code));
      if (await tx.get(known)) continue;
      tx.put(known, true);
      tx.put(codesOf(id).at(first + added++), code);
    }
    tx.put(CODES_ADDED, first + added);
    return { added, stock: await this.adjust(id, added) };
  }

  /** Removes a gift card's oldest code. The caller stores it for its owner in the same write. */
  async takeCode(id: string): Promise<string> {
    const codes = codesOf(id);
    const [oldest] = (await this.tx.list(codes, { limit: 1 })).items;
    if (!oldest) throw new Error(`"${id}" counts a code that it does not have.`);
    this.tx.delete(codes.at(oldest.id));
    return oldest.value;
  }

  /** Changes an item's stock, and gives the new count. */
  async adjust(id: string, by: number): Promise<number> {
    const item = await this.#item(id);
    const stock = item.stock + by;
    this.tx.put(ITEMS.at(id), { ...item, stock });
    return stock;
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
