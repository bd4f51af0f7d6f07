import { z } from 'zod';
import { authorSchema } from '../audit/protocol.ts';
import { pageSchema } from '../platform/paging.ts';
import { roomId, type Party } from '../platform/party.ts';
import { unwrap } from '../platform/refusal.ts';
import type { Rooms } from '../platform/rooms.ts';
import { admitOrigin } from '../platform/rules/origin.ts';
import type { Rows } from '../platform/storage/listing.ts';
import type { Config } from './config.ts';
import { keysSchema, type PartnerKey } from './keys.ts';
import { originsSchema } from './origins.ts';
import { treeSchema, type Revision, type RevisionDetail, type Sheet } from './sheet.ts';

export { ANY_ORIGIN } from '../platform/rules/origin.ts';
export { configSchema, type Choices, type Config } from './config.ts';
export { admitAction, requireOn, switchesOf, type Switches } from './rules/switches.ts';
export * from './sheet.ts';
export { referenceOf } from './reference.ts';
export * from './keys.ts';
export { originsSchema } from './origins.ts';
export { verdictOn } from './verdict.ts';

export { admitPartner, DEMO_PARTNER } from './overrides.ts';

/** What the demo partner starts with. */
export const DEMO_CONFIG = { wallet: { welcome: 1000 } };

/** All that an operator sets for a partner. */
export const partnerSchema = z.strictObject({
  origins: originsSchema,
  config: treeSchema.default({}),
  /** They cannot be read back, so leaving them out keeps them. */
  keys: keysSchema.optional(),
});

/** What it leaves out stays as it is. */
const amendmentSchema = z.strictObject({
  by: authorSchema,
  /** The revision that the author saw. Any other is refused with `revision_conflict`. 0 creates. */
  revision: z.int().min(0).optional(),
  origins: partnerSchema.shape.origins.optional(),
  keys: keysSchema.optional(),
  /** The whole configuration. */
  config: treeSchema.optional(),
  /** A JSON merge patch of it, in which `null` brings a default back. */
  patch: treeSchema.optional(),
});

export type Amendment = z.infer<typeof amendmentSchema>;

const calls = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('partner.settings') }),
  z.strictObject({ type: z.literal('partner.keys') }),
  z.strictObject({ type: z.literal('partner.sheet') }),
  z.strictObject({ type: z.literal('partner.revision'), revision: z.int() }),
  pageSchema.extend({ type: z.literal('partner.history') }),
  partnerSchema.extend({ type: z.literal('partner.configure'), by: authorSchema.optional() }),
  amendmentSchema.extend({ type: z.literal('partner.amend') }),
  amendmentSchema
    .pick({ by: true, revision: true })
    .extend({ type: z.literal('partner.rollback'), to: z.int() }),
  z.strictObject({ type: z.literal('partner.subscribe'), events: z.array(z.string()) }),
]);

/** A numbered snapshot. A match or a run keeps the one that it began with. */
export interface Settings {
  revision: number;
  origins: string[];
  config: Config;
}

export interface PartnerProtocol {
  party: 'partner';
  intent: never;
  message: never;
  call: z.infer<typeof calls>;
  replies: {
    'partner.settings': Settings;
    'partner.configure': Settings;
    'partner.amend': Settings;
    'partner.rollback': Settings;
    'partner.sheet': Sheet;
    'partner.history': Rows<Revision>;
    'partner.revision': RevisionDetail;
    /** Apart from the settings, which matches and runs keep copies of. */
    'partner.keys': PartnerKey[];
  };
}

export const partnerParty: Party<PartnerProtocol> = { name: 'partner', calls };

export const partnerRoom = (partner: string): string => roomId(partner, 'settings');

/**
 * A partner's settings, at most 30 s old. Given the origin of a page, it also refuses one that the
 * partner does not allow. Only browsers send an origin, and only they could be held to it.
 */
export async function settingsFor(rooms: Rooms, partner: string, page?: string): Promise<Settings> {
  const settings = await rooms.cached(partnerParty, partnerRoom(partner), {
    type: 'partner.settings',
  });
  unwrap(admitOrigin(settings.origins, partner, page));
  return settings;
}
