import type { Clock } from '../clock.ts';
import type { ListOptions, Storage } from '../host.ts';

/** Storage that lives in memory: a volatile room's on any host, and every room's in tests. */
export class MemoryStorage implements Storage {
  readonly #values = new Map<string, string>();
  readonly #keys: string[] = [];
  readonly #clock: Clock;
  readonly #onAlarm: () => void;
  #cancelAlarm?: () => void;

  constructor(clock: Clock, onAlarm: () => void) {
    this.#clock = clock;
    this.#onAlarm = onAlarm;
  }

  get(key: string): Promise<string | undefined> {
    return Promise.resolve(this.#values.get(key));
  }

  list({ prefix, limit, reverse, startAfter, end }: ListOptions): Promise<Map<string, string>> {
    const from = this.#position(startAfter === undefined ? prefix : `${startAfter}\0`);
    const to = this.#position(end ?? `${prefix}\uffff`);
    const keys = reverse
      ? this.#keys.slice(Math.max(from, to - limit), to).reverse()
      : this.#keys.slice(from, Math.min(to, from + limit));
    return Promise.resolve(new Map(keys.map((key) => [key, this.#values.get(key) ?? ''])));
  }

  put(entries: Record<string, string>): Promise<void> {
    for (const [key, value] of Object.entries(entries)) {
      if (!this.#values.has(key)) this.#keys.splice(this.#position(key), 0, key);
      this.#values.set(key, value);
    }
    return Promise.resolve();
  }

  delete(keys: string[]): Promise<void> {
    for (const key of keys) {
      if (this.#values.delete(key)) this.#keys.splice(this.#position(key), 1);
    }
    return Promise.resolve();
  }

  deleteAll(): Promise<void> {
    this.#values.clear();
    this.#keys.length = 0;
    return Promise.resolve();
  }

  deleteAlarm(): Promise<void> {
    this.cancelAlarm();
    return Promise.resolve();
  }

  setAlarm(at: number): Promise<void> {
    this.cancelAlarm();
    this.#cancelAlarm = this.#clock.at(at, this.#onAlarm);
    return Promise.resolve();
  }

  cancelAlarm(): void {
    this.#cancelAlarm?.();
  }

  snapshot(): Record<string, string> {
    return Object.fromEntries(this.#values);
  }

  /** Where `key` is, or would go, among the sorted keys. */
  #position(key: string): number {
    let [low, high] = [0, this.#keys.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.#keys[middle] ?? '') < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
