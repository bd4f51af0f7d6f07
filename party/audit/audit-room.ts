import { Room, type Tx } from '../platform/room.ts';
import { Listing } from '../platform/storage/listing.ts';
import { record } from '../platform/storage/records.ts';
import { auditParty, type AuditEntry, type AuditProtocol } from './protocol.ts';

const TRAIL = new Listing<AuditEntry>('entry');
const LENGTH = record<number>('length');

/** Every change made to one partner. No call alters or removes an entry. */
export default class AuditRoom extends Room<AuditProtocol> {
  static override readonly party = auditParty;

  protected override async called(
    tx: Tx<AuditProtocol>,
    call: AuditProtocol['call'],
  ): Promise<unknown> {
    if (call.type === 'audit.page') return TRAIL.page(tx, { ...call, term: call.q });
    const n = ((await tx.get(LENGTH)) ?? 0) + 1;
    const { action, target, actor } = call.entry;
    const terms = [action, action.replace(/\..*/, ''), target, actor];
    tx.put(LENGTH, n);
    return TRAIL.put(tx, { id: String(n), at: n, terms, row: { n, ...call.entry } });
  }
}
