import { Room, type Tx } from '../platform/room.ts';
import { collection } from '../platform/storage/records.ts';
import { deskParty, type DeskProtocol } from './protocol.ts';
import type { Ticket } from './rules/ticket.ts';

const TICKETS = collection<Ticket>('ticket');

/** One partner's support tickets, for its operator to read. */
export default class DeskRoom extends Room<DeskProtocol> {
  static override readonly party = deskParty;

  protected override async called(
    tx: Tx<DeskProtocol>,
    call: DeskProtocol['call'],
  ): Promise<unknown> {
    switch (call.type) {
      case 'desk.file':
        return tx.put(TICKETS.at(call.ticket.id), call.ticket);
      case 'desk.forget':
        return call.ids.forEach((id) => tx.delete(TICKETS.at(id)));
      case 'desk.list': {
        const { limit, after } = call;
        const { items, next } = await tx.list(TICKETS, { limit, after, reverse: true });
        return { tickets: items.map(({ value }) => value), next };
      }
    }
  }
}
