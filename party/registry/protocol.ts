import { z } from 'zod';
import { authorSchema } from '../audit/protocol.ts';
import { pageSchema } from '../platform/paging.ts';
import { partnerIdSchema, type Party } from '../platform/party.ts';
import type { Typed } from '../platform/protocol.ts';
import type { Rows } from '../platform/storage/listing.ts';
import type { Address } from '../platform/tokens.ts';

export const partnerRowSchema = z.object({
  id: z.string(),
  createdAt: z.int().optional().describe('Absent for `demo`, which every server has'),
});

export type PartnerRow = z.infer<typeof partnerRowSchema>;

export const partnerQuerySchema = pageSchema.extend({
  q: z.string().max(32).optional().describe('How the id begins'),
});

export const apiKeySchema = z.object({
  id: z.string().describe('The audit trail names the key as `key:` and this id'),
  partner: z.string(),
  name: z.string(),
  createdAt: z.int(),
  revokedAt: z.int().optional(),
});

export type ApiKey = z.infer<typeof apiKeySchema>;

const partner = partnerIdSchema;
const id = z.string().max(64);
const hash = z.hash('sha256');
const by = authorSchema;

const calls = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('registry.add'), partner, at: z.int() }),
  z.strictObject({ type: z.literal('registry.find'), partner }),
  partnerQuerySchema.extend({ type: z.literal('registry.page') }),
  z.strictObject({ type: z.literal('registry.mint'), partner, id, hash, name: z.string(), by }),
  z.strictObject({ type: z.literal('registry.revoke'), partner, id, by }),
  z.strictObject({ type: z.literal('registry.identify'), hash }),
  pageSchema.extend({ type: z.literal('registry.keys'), partner }),
  /** Writes, to learn whether storage takes it. */
  z.strictObject({ type: z.literal('registry.probe') }),
]);

export interface RegistryProtocol {
  party: 'registry';
  intent: never;
  message: never;
  call: z.infer<typeof calls>;
  replies: {
    'registry.probe': null;
    'registry.find': PartnerRow | null;
    'registry.page': Rows<PartnerRow>;
    'registry.mint': ApiKey;
    'registry.revoke': ApiKey;
    /** The key with that hash, unless it was revoked. */
    'registry.identify': ApiKey | null;
    'registry.keys': Rows<ApiKey>;
  };
}

export const registryParty: Party<RegistryProtocol> = { name: 'registry', calls };

/** The one room that belongs to no partner. */
export const REGISTRY_ROOM = 'all.partners';

/** Posted by a partner's room, in the write that first stores it. */
export const registryMail = (partner: string, at: number): Address & { call: Typed } => {
  const call = { type: 'registry.add', partner, at };
  return { party: registryParty.name, room: REGISTRY_ROOM, call };
};
