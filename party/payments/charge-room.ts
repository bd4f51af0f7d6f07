import { Room, type Tx } from '../platform/room.ts';
import { record } from '../platform/storage/records.ts';
import { chargeParty, orderParty, type ChargeProtocol } from './protocol.ts';

const ORDER_ROOM = record<string>('order-room');

/** One for each of the gateway's ids, which is all that a notice carries. It knows whose it is. */
export default class ChargeRoom extends Room<ChargeProtocol> {
  static override readonly party = chargeParty;

  protected override async called(
    tx: Tx<ChargeProtocol>,
    call: ChargeProtocol['call'],
  ): Promise<void> {
    if (call.type === 'charge.link') return tx.put(ORDER_ROOM, call.orderRoom);
    // A notice of someone else's sale is dropped. So is one that outran the link: polling finds it.
    const room = await tx.get(ORDER_ROOM);
    if (room) tx.post(orderParty, room, { type: 'order.notice' });
  }
}
