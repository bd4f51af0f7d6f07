import { Room, type Tx } from '../platform/room.ts';
import { collection } from '../platform/storage/records.ts';
import { Locker } from './locker.ts';
import { directoryParty, type DirectoryProtocol } from './protocol.ts';

const ENTRIES = collection<string>('entry');

/** One shard of a partner's look-up table. A key keeps its first value until that one lets go. */
export default class DirectoryRoom extends Room<DirectoryProtocol> {
  static override readonly party = directoryParty;

  protected override async called(
    tx: Tx<DirectoryProtocol>,
    call: DirectoryProtocol['call'],
  ): Promise<unknown> {
    const slot = ENTRIES.at(call.key);
    const held = await tx.get(slot);
    const locker = new Locker(tx, this.partner, call.key);
    switch (call.type) {
      case 'directory.find':
        return held;
      case 'directory.claim':
        if (held === undefined) tx.put(slot, call.value);
        return held ?? call.value;
      case 'directory.confirm':
        return held === call.value ? locker.handTo(held) : null;
      case 'directory.release':
        // A release can come late, when the key already has a new holder.
        if (held !== call.value) return null;
        tx.delete(slot);
        return locker.disown();
      case 'directory.grant':
        return locker.take(call.grant, call.receipt, call.by);
      case 'directory.locker':
        return locker.read();
    }
  }
}
