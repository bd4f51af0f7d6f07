import type { Slot } from '../../platform/storage/records.ts';
import type { Records } from '../ranking.ts';

/** Records that are kept as they are, with no encoding and no limit on the size of a write. */
export class LooseRecords implements Records {
  readonly held = new Map<string, { slot: Slot<unknown>; value: unknown }>();
  reads = 0;

  get<Value>({ key }: Slot<Value>): Promise<Value | undefined> {
    this.reads++;
    return Promise.resolve(this.held.get(key)?.value as Value | undefined);
  }

  put<Value>(slot: Slot<Value>, value: Value): void {
    this.held.set(slot.key, { slot, value });
  }

  delete({ key }: { key: string }): void {
    this.held.delete(key);
  }
}
