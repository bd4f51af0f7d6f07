import { check, Refusal } from '../platform/refusal.ts';
import { Room, type Tx } from '../platform/room.ts';
import { record } from '../platform/storage/records.ts';
import { importKey, type PartnerKey } from './keys.ts';
import {
  ANY_ORIGIN,
  configSchema,
  DEMO_CONFIG,
  DEMO_PARTNER,
  partnerParty,
  type PartnerProtocol,
  type Settings,
} from './protocol.ts';

interface PartnerRecord {
  revision: number;
  origins: string[];
  /** Only what the partner chose, so that a setting added later takes its default. */
  config: Record<string, unknown>;
  keys?: PartnerKey[];
}

const PARTNER = record<PartnerRecord>('partner');

/** One partner's configuration and keys, and nothing else. */
export default class PartnerRoom extends Room<PartnerProtocol> {
  static override readonly party = partnerParty;

  protected override async restore(tx: Tx<PartnerProtocol>): Promise<void> {
    if (this.partner === DEMO_PARTNER && !(await tx.get(PARTNER))) {
      tx.put(PARTNER, { revision: 1, origins: [ANY_ORIGIN], config: DEMO_CONFIG });
    }
  }

  protected override async called(
    tx: Tx<PartnerProtocol>,
    call: PartnerProtocol['call'],
  ): Promise<Settings | PartnerKey[]> {
    const stored = await tx.get(PARTNER);
    if (call.type === 'partner.keys') return stored?.keys ?? [];
    if (call.type === 'partner.settings') {
      if (!stored) throw new Refusal('unknown_partner', `No partner is named "${this.partner}".`);
      return withDefaults(stored);
    }
    const { origins, config, keys = stored?.keys } = call;
    await Promise.all((call.keys ?? []).map(checkKey));
    const next = { revision: (stored?.revision ?? 0) + 1, origins, config, keys };
    const settings = withDefaults(next);
    tx.put(PARTNER, next);
    return settings;
  }
}

/** A key that cannot be used is refused now, to the operator, and not later to every player. */
async function checkKey(key: PartnerKey, index: number): Promise<void> {
  await importKey(key).catch(() => {
    throw new Refusal('bad_request', `keys.${index}.jwk: Not a usable ${key.alg} key`);
  });
}

function withDefaults({ revision, origins, config, keys = [] }: PartnerRecord): Settings {
  const canSignIn = keys.length > 0;
  return { revision, origins, config: { ...check(configSchema, config), canSignIn } };
}
