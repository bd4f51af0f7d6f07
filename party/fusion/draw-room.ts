import { roomId } from '../platform/party.ts';
import { FORGET, forget } from '../platform/retention.ts';
import { Room, type Tx } from '../platform/room.ts';
import { KEPT } from '../platform/rules/kept.ts';
import { record } from '../platform/storage/records.ts';
import { drawSeat, NEW_DRAW, type Draw } from './rules/bracket/draw.ts';
import { CAPACITY } from './rules/bracket/terms.ts';
import { bracketParty, drawParty, type DrawProtocol } from './schemas/bracket.ts';

const DRAW = record<Draw>('draw');

/** One day's mirror, or one of its ghost pools. It passes each player on to a bracket with a seat. */
export default class DrawRoom extends Room<DrawProtocol> {
  static override readonly party = drawParty;

  protected override async called(tx: Tx<DrawProtocol>, call: DrawProtocol['call']): Promise<void> {
    const { terms, person, runId } = call;
    const before = (await tx.get(DRAW)) ?? NEW_DRAW;
    const { draw, name, isNew } = drawSeat(before, CAPACITY[terms.kind], this.chance);
    const bracketId = roomId(this.partner, name);
    tx.put(DRAW, draw);
    tx.setDeadline(FORGET, tx.deadline(FORGET) ?? tx.now + KEPT.scrap);
    if (isNew) tx.post(bracketParty, bracketId, { type: 'bracket.open', terms });
    tx.post(bracketParty, bracketId, { type: 'bracket.enter', person, runId });
  }

  protected override due(tx: Tx<DrawProtocol>): void {
    forget(tx);
  }
}
