import { Room, type Tx } from '../platform/room.ts';
import { Listing } from '../platform/storage/listing.ts';
import { record } from '../platform/storage/records.ts';
import { listParty, type ListProtocol } from './protocol.ts';
import { hasVolumes, NO_VOLUMES, shelve, volumeRoom, type Volumes } from './rules/volumes.ts';

type ListTx = Tx<ListProtocol>;
type Call = ListProtocol['call'];

const ROWS = new Listing<unknown>('row');
const VOLUMES = record<Volumes>('volumes');

/** A shard of one of a partner's lists. Each row comes by letter from the room that it stands for. */
export default class ListRoom extends Room<ListProtocol> {
  static override readonly party = listParty;

  protected override async called(tx: ListTx, call: Call): Promise<unknown> {
    switch (call.type) {
      case 'list.put':
        return this.#put(tx, call);
      case 'list.remove':
        return ROWS.remove(tx, call.id);
      case 'list.get':
        return this.#get(tx, call);
      case 'list.page': {
        const { starts } = (await tx.get(VOLUMES)) ?? NO_VOLUMES;
        return { ...(await ROWS.stretch(tx, call)), volumes: starts.length };
      }
    }
  }

  /** An id does not say which volume holds it. Only staff look for a match by its id. */
  async #get(tx: ListTx, call: Extract<Call, { type: 'list.get' }>): Promise<unknown> {
    let row = await ROWS.get(tx, call.id);
    const { starts } = (await tx.get(VOLUMES)) ?? NO_VOLUMES;
    for (let volume = starts.length; volume > 0; volume--) {
      row ??= await this.rooms.call(listParty, volumeRoom(this.id, volume), call);
    }
    return row;
  }

  async #put(tx: ListTx, call: Extract<Call, { type: 'list.put' }>): Promise<void> {
    const { id, at, terms, row } = call;
    if (hasVolumes(this.id)) {
      const { volume, after } = shelve((await tx.get(VOLUMES)) ?? NO_VOLUMES, at);
      tx.put(VOLUMES, after);
      if (volume > 0) return tx.post(listParty, volumeRoom(this.id, volume), call);
    }
    await ROWS.put(tx, { id, at, terms, row });
  }
}
