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

export interface Stretch<Row> {
  /** A stop has no row when that row is shown at another. */
  stops: { place: string; row?: Row }[];
  hasMore: boolean;
}

/** Every row has this term. No folded text is in capitals. */
const EVERY_ROW = 'ALL';
const END_OF_TERM = '\t';
const DIGITS = String(Number.MAX_SAFE_INTEGER).length;

const fold = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').replace(/\s+/g, ' ').trim().toLowerCase();

/** Storage orders keys by code point, where `<` would put an emoji before U+E000. */
function byCodePoint(one: string, other: string): number {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return (one.codePointAt(at) ?? -1) - (other.codePointAt(at) ?? -1);
}

/** The page that one room would give, if it held the rows of all. */
export function pageFrom<Row>(stretches: Stretch<Row>[], request: ListRequest): Rows<Row> {
  const direction = fold(request.prefix ?? '') ? 1 : -1;
  const all = stretches.flatMap(({ stops }) => stops);
  if (stretches.length > 1) all.sort((a, b) => direction * byCodePoint(a.place, b.place));
  const stops = all.slice(0, request.limit);
  const hasMore = all.length > stops.length || stretches.some((it) => it.hasMore);
  const rows = stops.flatMap(({ row }) => (row === undefined ? [] : [row]));
  return { rows, next: hasMore ? stops.at(-1)?.place : undefined };
}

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

  async page(batch: Batch, request: ListRequest): Promise<Rows<Row>> {
    return pageFrom([await this.stretch(batch, request)], request);
  }

  /** This room's part of a page, for a list that several rooms share. */
  async stretch(batch: Batch, { limit, after, term, prefix }: ListRequest): Promise<Stretch<Row>> {
    const begun = fold(prefix ?? '');
    const start = `${this.#name}-by:${begun || (fold(term ?? '') || EVERY_ROW) + END_OF_TERM}`;
    const keys = { prefix: start, at: (id: string | number) => record<string>(start + String(id)) };
    const { items, next } = await batch.list(keys, { limit, after, reverse: !begun });
    const found = await Promise.all(items.map(({ value }) => batch.get(this.#rows.at(value))));
    // Several terms of one row may begin alike. It is shown at the first, whichever page that is on.
    const isFirst = (listed: Listed<Row>, id: string): boolean =>
      [...this.#keysOf(listed)].filter((key) => key.startsWith(start)).sort()[0] === start + id;
    const stops = items.map(({ id }, index) => {
      const listed = found[index];
      return { place: id, row: listed && (!begun || isFirst(listed, id)) ? listed.row : undefined };
    });
    return { stops, hasMore: next !== undefined };
  }

  #keysOf(listed: Listed<Row> | undefined): Set<string> {
    if (!listed) return new Set();
    const place = `${END_OF_TERM}${String(listed.at).padStart(DIGITS, '0')} ${listed.id}`;
    const terms = [EVERY_ROW, ...listed.terms.map(fold).filter(Boolean)];
    return new Set(terms.map((term) => `${this.#name}-by:${term}${place}`));
  }
}
