import { DEMO_PARTNER } from '../partners/protocol.ts';
import { Room, type Tx } from '../platform/room.ts';
import { Listing } from '../platform/storage/listing.ts';
import { record } from '../platform/storage/records.ts';
import { identify, keysOf, mint, revoke } from './api-keys.ts';
import { registryParty, type PartnerRow, type RegistryProtocol } from './protocol.ts';

const PARTNERS = new Listing<PartnerRow>('partner');
const PROBED_AT = record<number>('probed');

/** Which partners exist, and their API keys. With all keys in one room, a guess wakes no other. */
export default class RegistryRoom extends Room<RegistryProtocol> {
  static override readonly party = registryParty;

  protected override restore(tx: Tx<RegistryProtocol>): Promise<void> {
    return add(tx, { id: DEMO_PARTNER });
  }

  protected override called(
    tx: Tx<RegistryProtocol>,
    call: RegistryProtocol['call'],
  ): Promise<unknown> {
    switch (call.type) {
      case 'registry.add':
        return add(tx, { id: call.partner, createdAt: call.at });
      case 'registry.find':
        return PARTNERS.get(tx, call.partner);
      case 'registry.page':
        return PARTNERS.page(tx, { ...call, prefix: call.q });
      case 'registry.mint':
        return mint(tx, call);
      case 'registry.revoke':
        return revoke(tx, call);
      case 'registry.identify':
        return identify(tx, call.hash);
      case 'registry.keys':
        return keysOf(tx, call);
      case 'registry.probe':
        return Promise.resolve(tx.put(PROBED_AT, tx.now));
    }
  }
}

async function add(tx: Tx<RegistryProtocol>, row: PartnerRow): Promise<void> {
  if (await PARTNERS.get(tx, row.id)) return;
  await PARTNERS.put(tx, { id: row.id, at: row.createdAt ?? 0, terms: [row.id], row });
}
