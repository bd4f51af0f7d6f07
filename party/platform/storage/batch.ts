import type { Storage } from '../host.ts';
import { LIMITS } from '../limits.ts';
import type { Collection, Slot } from './records.ts';

export interface PageRequest {
  limit: number;
  /** The `next` of the page before. */
  after?: string;
  /** From the highest id down. */
  reverse?: boolean;
}

export interface Page<Value> {
  items: { id: string; value: Value }[];
  /** Absent on the last page. */
  next?: string;
}

const utf8 = new TextEncoder();

/** Reads from storage, and holds writes back until they can all go at once. */
export class Batch {
  readonly #storage: Storage;
  /** `undefined` marks a deletion. */
  readonly #staged = new Map<string, string | undefined>();

  constructor(storage: Storage) {
    this.#storage = storage;
  }

  get isEmpty(): boolean {
    return this.#staged.size === 0;
  }

  /** Sees this batch's own writes. */
  async get<Value>(slot: Slot<Value>): Promise<Value | undefined> {
    const { key } = slot;
    const text = this.#staged.has(key) ? this.#staged.get(key) : await this.#storage.get(key);
    return text === undefined ? undefined : slot.decode(text);
  }

  /** Sees only what is already stored. */
  async list<Value>(from: Collection<Value>, page: PageRequest): Promise<Page<Value>> {
    const { prefix } = from;
    const { limit, after, reverse = false } = page;
    const bound = after === undefined ? {} : { [reverse ? 'end' : 'startAfter']: prefix + after };
    const found = await this.#storage.list({ prefix, limit: limit + 1, reverse, ...bound });
    const items = [...found].slice(0, limit).map(([key, text]) => {
      const id = key.slice(prefix.length);
      return { id, value: from.at(id).decode(text) };
    });
    return { items, next: found.size > limit ? items.at(-1)?.id : undefined };
  }

  put<Value>(slot: Slot<Value>, value: Value): void {
    const text = slot.encode(value);
    if (exceeds(slot.key, LIMITS.keyBytes) || exceeds(text, LIMITS.valueBytes)) {
      throw new Error(`"${slot.key.slice(0, 80)}" is too large to store.`);
    }
    this.#stage(slot.key, text);
  }

  delete({ key }: { key: string }): void {
    this.#stage(key, undefined);
  }

  /** Starts every write in one turn of the event loop, which makes them one atomic write. */
  protected write(): Promise<unknown> {
    const entries: Record<string, string> = {};
    const deleted: string[] = [];
    for (const [key, text] of this.#staged) {
      if (text === undefined) deleted.push(key);
      else entries[key] = text;
    }
    return Promise.all([
      deleted.length < this.#staged.size && this.#storage.put(entries),
      deleted.length > 0 && this.#storage.delete(deleted),
    ]);
  }

  #stage(key: string, text: string | undefined): void {
    if (this.#staged.set(key, text).size > LIMITS.keysPerWrite) {
      throw new Error(`One write takes at most ${LIMITS.keysPerWrite} keys.`);
    }
  }
}

/** A UTF-16 unit is three bytes at most, so short text is never encoded just to be measured. */
const exceeds = (text: string, bytes: number): boolean =>
  text.length * 3 > bytes && utf8.encode(text).length > bytes;
