import { auditMail } from '../audit/protocol.ts';
import { Refusal } from '../platform/refusal.ts';
import { Room, type Tx } from '../platform/room.ts';
import { Listing } from '../platform/storage/listing.ts';
import { playerParty, playerRoom } from '../player/protocol.ts';
import { deskParty, type DeskProtocol, type QueuedTicket } from './protocol.ts';

type DeskTx = Tx<DeskProtocol>;
type Call = DeskProtocol['call'];

const TICKETS = new Listing<QueuedTicket>('ticket');

const keep = (tx: DeskTx, row: QueuedTicket): Promise<void> =>
  TICKETS.put(tx, { id: row.id, at: row.at, terms: [row.status], row });

/** One partner's support tickets, each open until it gets its one reply. */
export default class DeskRoom extends Room<DeskProtocol> {
  static override readonly party = deskParty;

  protected override async called(tx: DeskTx, call: Call): Promise<unknown> {
    switch (call.type) {
      case 'desk.file':
        return keep(tx, { ...call.ticket, status: 'open' });
      case 'desk.forget':
        for (const id of call.ids) await TICKETS.remove(tx, id);
        return null;
      case 'desk.list':
        return TICKETS.page(tx, { ...call, term: call.status });
      case 'desk.reply':
        return this.#reply(tx, call);
    }
  }

  async #reply(
    tx: DeskTx,
    { id, text, by }: Extract<Call, { type: 'desk.reply' }>,
  ): Promise<QueuedTicket> {
    const { partner } = this;
    const ticket = await TICKETS.get(tx, id);
    if (!ticket) throw new Refusal('not_found', 'No ticket has this id.');
    // The same words again are a retry whose first answer was lost.
    if (ticket.reply?.text === text) return ticket;
    if (ticket.reply) throw new Refusal('already_answered', 'This ticket has its reply.');

    const reply = { at: tx.now, actor: by.actor, text };
    const answered: QueuedTicket = { ...ticket, status: 'answered', reply };
    await keep(tx, answered);
    const room = playerRoom({ partner, playerId: ticket.playerId });
    tx.post(playerParty, room, { type: 'support.reply', id, text });
    const [before, after] = [{ status: ticket.status }, { status: answered.status }];
    tx.mail(auditMail(partner, tx.now, by, { action: 'ticket.reply', target: id, before, after }));
    return answered;
  }
}
