import { z } from 'zod';
import { drawApiKey } from '../../access/protocol.ts';
import { reasonSchema } from '../../audit/protocol.ts';
import { settingsFor } from '../../partners/protocol.ts';
import { pageSchema, rowsOf } from '../../platform/paging.ts';
import { partnerIdSchema } from '../../platform/party.ts';
import { apiKeySchema, REGISTRY_ROOM, registryParty } from '../../registry/protocol.ts';
import { endpoint, type Endpoint } from '../endpoint.ts';

// Only the operator makes and revokes keys. Otherwise one that leaked could make itself an heir, or
// shut out the rightful ones.
export const apiKeyEndpoints: Endpoint[] = [
  endpoint({
    method: 'GET',
    path: '/api/admin/partners/:partner/api-keys',
    access: 'partner',
    summary: 'The API keys, newest first, without their secrets',
    query: pageSchema,
    reply: rowsOf(apiKeySchema),
    handle: ({ rooms, partner, query }) =>
      rooms.call(registryParty, REGISTRY_ROOM, { type: 'registry.keys', partner, ...query }),
  }),

  endpoint({
    method: 'POST',
    path: '/api/admin/partners/:partner/api-keys',
    access: 'operator',
    summary: 'Make an API key that sees only this partner',
    params: z.object({ partner: partnerIdSchema }),
    body: z.strictObject({
      name: z.string().trim().min(1).max(60).describe('What it is for'),
      reason: reasonSchema.optional(),
    }),
    reply: apiKeySchema.extend({
      key: z.string().describe('Told only this once. The server keeps its hash'),
    }),
    async handle({ rooms, runtime, actor, params: { partner }, body: { name, reason } }) {
      await settingsFor(rooms, partner);
      const { key, ...kept } = drawApiKey(runtime.chance);
      const call = {
        type: 'registry.mint',
        partner,
        name,
        ...kept,
        by: { actor, reason },
      } as const;
      return { ...(await rooms.call(registryParty, REGISTRY_ROOM, call)), key };
    },
  }),

  endpoint({
    method: 'POST',
    path: '/api/admin/partners/:partner/api-keys/:id/revoke',
    access: 'operator',
    summary: 'Revoke an API key. Its next request is refused',
    params: z.object({ partner: partnerIdSchema, id: z.string().max(64) }),
    body: z.strictObject({ reason: reasonSchema }),
    reply: apiKeySchema,
    handle: ({ rooms, actor, params, body }) =>
      rooms.call(registryParty, REGISTRY_ROOM, {
        type: 'registry.revoke',
        ...params,
        by: { actor, ...body },
      }),
  }),
];
