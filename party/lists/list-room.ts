import { Room, type Tx } from '../platform/room.ts';
import { Listing } from '../platform/storage/listing.ts';
import { listParty, type ListProtocol } from './protocol.ts';

const ROWS = new Listing<unknown>('row');

/** One of a partner's lists. Each row comes by letter from the room that it stands for. */
export default class ListRoom extends Room<ListProtocol> {
  static override readonly party = listParty;

  protected override called(tx: Tx<ListProtocol>, call: ListProtocol['call']): Promise<unknown> {
    switch (call.type) {
      case 'list.put':
        return ROWS.put(tx, { id: call.id, at: call.at, terms: call.terms, row: call.row });
      case 'list.remove':
        return ROWS.remove(tx, call.id);
      case 'list.get':
        return ROWS.get(tx, call.id);
      case 'list.page':
        return ROWS.page(tx, call);
    }
  }
}
