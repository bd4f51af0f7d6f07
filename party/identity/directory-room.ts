import { Room, type Tx } from '../platform/room.ts';
import { collection } from '../platform/storage/records.ts';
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
    switch (call.type) {
      case 'directory.find':
        return held;
      case 'directory.claim':
        if (held === undefined) tx.put(slot, call.value);
        return held ?? call.value;
      case 'directory.release':
        // A release can come late, when the key already has a new holder.
        if (held === call.value) tx.delete(slot);
        return null;
    }
  }
}
