import type { Storage } from '../../platform/host.ts';
import { LIMITS } from '../../platform/limits.ts';
import type { Runtime } from '../../platform/runtime.ts';
import type { Slot } from '../../platform/storage/records.ts';
import { Transaction } from '../../platform/transaction.ts';

/** A transaction of any size, for filling a room with new records. It sends no letter. */
export class Bulk extends Transaction {
  override now = 0;
  lastLetter: object = {};
  readonly #storage: Storage;
  readonly #held = new Map<string, string>();

  constructor(storage: Storage, runtime: Runtime) {
    super(storage, runtime, { room: '', boot: runtime.boot, deadlines: {}, posted: 0 });
    this.#storage = storage;
  }

  override async get<Value>(slot: Slot<Value>): Promise<Value | undefined> {
    const text = this.#held.get(slot.key);
    return text === undefined ? super.get(slot) : slot.decode(text);
  }

  override put<Value>(slot: Slot<Value>, value: Value): void {
    this.#held.set(slot.key, slot.encode(value));
  }

  override delete({ key }: { key: string }): void {
    this.#held.delete(key);
  }

  override post(_party: unknown, _room: string, call: object): void {
    this.lastLetter = call;
  }

  override mail({ call }: { call: object }): void {
    this.lastLetter = call;
  }

  async store(): Promise<void> {
    const entries = [...this.#held];
    const writes = [];
    for (let from = 0; from < entries.length; from += LIMITS.keysPerWrite) {
      writes.push(
        this.#storage.put(Object.fromEntries(entries.slice(from, from + LIMITS.keysPerWrite))),
      );
    }
    await Promise.all(writes);
  }
}
