import type { Batch } from './batch.ts';
import { collection, record, type Collection, type Upgrade } from './records.ts';

export interface Listed<Row> {
  id: string;
  /** Its place in the list, which is newest first. */
  at: number;
  /** The words that find it. Letter case and accents do not count. */
  terms: readonly string[];
  row: Row;
}

export interface ListRequest {
  limit: number;
  after?: string;
  /** Only the rows that have this term. */
  term?: string;
  /** Only those with a term that begins so. They come in the order of their terms, each once. */
  prefix?: string;
}

export interface Rows<Row> {
  rows: Row[];
  /** Absent on the last page. */
  next?: string;
}

/** Every row has this term. No folded text is in capitals. */
const EVERY_ROW = 'ALL';
const END_OF_TERM = '\t';
const DIGITS = String(Number.MAX_SAFE_INTEGER).length;

const fold = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').replace(/\s+/g, ' ').trim().toLowerCase();

/** Rows that can be paged and searched. A page costs the same however many rows there are. */
export class Listing<Row> {
  readonly #name: string;
  readonly #rows: Collection<Listed<Row>>;

  constructor(name: string, upgrades?: readonly Upgrade[]) {
    this.#name = name;
    this.#rows = collection(name, upgrades);
  }

  async get(batch: Batch, id: string): Promise<Row | undefined> {
    return (await batch.get(this.#rows.at(id)))?.row;
  }

  /** Adds a row, or replaces the one with its id. It takes a key, and one for each changed term. */
  async put(batch: Batch, listed: Listed<Row>): Promise<void> {
    const before = this.#keysOf(await batch.get(this.#rows.at(listed.id)));
    const after = this.#keysOf(listed);
    for (const key of before) if (!after.has(key)) batch.delete({ key });
    for (const key of after) if (!before.has(key)) batch.put(record(key), listed.id);
    batch.put(this.#rows.at(listed.id), listed);
  }

  async remove(batch: Batch, id: string): Promise<void> {
    for (const key of this.#keysOf(await batch.get(this.#rows.at(id)))) batch.delete({ key });
    batch.delete(this.#rows.at(id));
  }

  async page(batch: Batch, { limit, after, term, prefix }: ListRequest): Promise<Rows<Row>> {
    const begun = fold(prefix ?? '');
    const start = `${this.#name}-by:${begun || (fold(term ?? '') || EVERY_ROW) + END_OF_TERM}`;
    const keys = { prefix: start, at: (id: string | number) => record<string>(start + String(id)) };
    const { items, next } = await batch.list(keys, { limit, after, reverse: !begun });
    const found = await Promise.all(items.map(({ value }) => batch.get(this.#rows.at(value))));
    // Several terms of one row may begin alike. It is shown at the first, whichever page that is on.
    const isFirst = (listed: Listed<Row>, id: string): boolean =>
      [...this.#keysOf(listed)].filter((key) => key.startsWith(start)).sort()[0] === start + id;
    const rows = items.flatMap(({ id }, index) => {
      const listed = found[index];
      return listed && (!begun || isFirst(listed, id)) ? [listed.row] : [];
    });
    return { rows, next };
  }

  #keysOf(listed: Listed<Row> | undefined): Set<string> {
    if (!listed) return new Set();
    const place = `${END_OF_TERM}${String(listed.at).padStart(DIGITS, '0')} ${listed.id}`;
    const terms = [EVERY_ROW, ...listed.terms.map(fold).filter(Boolean)];
    return new Set(terms.map((term) => `${this.#name}-by:${term}${place}`));
  }
}
