import { z } from 'zod';
import { whoamiSchema } from '../../access/protocol.ts';
import { reasonSchema } from '../../audit/protocol.ts';
import { originsSchema, partnerParty, partnerRoom } from '../../partners/protocol.ts';
import { rowsOf } from '../../platform/paging.ts';
import { partnerIdSchema } from '../../platform/party.ts';
import {
  partnerQuerySchema,
  partnerRowSchema,
  REGISTRY_ROOM,
  registryParty,
} from '../../registry/protocol.ts';
import { endpoint, type Endpoint } from '../endpoint.ts';
import { apiKeyEndpoints } from './api-keys.ts';
import { signingKeyEndpoints } from './signing-keys.ts';

const originsReply = z.object({ revision: z.int(), origins: z.array(z.string()) });

export const partnersEndpoints: Endpoint[] = [
  endpoint({
    method: 'GET',
    path: '/api/admin/whoami',
    access: 'staff',
    summary: 'Whose credential this is',
    reply: whoamiSchema,
    handle: ({ actor, partner }) => ({ actor, partner }),
  }),

  endpoint({
    method: 'GET',
    path: '/api/admin/partners',
    access: 'staff',
    summary: 'The partners, newest first. A key sees only its own',
    query: partnerQuerySchema,
    reply: rowsOf(partnerRowSchema),
    async handle({ rooms, partner, query }) {
      if (partner === undefined) {
        return rooms.call(registryParty, REGISTRY_ROOM, { type: 'registry.page', ...query });
      }
      const own = await rooms.call(registryParty, REGISTRY_ROOM, {
        type: 'registry.find',
        partner,
      });
      const isSought = partner.startsWith(query.q?.trim().toLowerCase() ?? '');
      return { rows: own && isSought ? [own] : [] };
    },
  }),

  endpoint({
    method: 'POST',
    path: '/api/admin/partners',
    access: 'operator',
    summary: 'Create a partner. An id that is taken gives `partner_exists`',
    body: z.strictObject({
      id: z.string().trim().toLowerCase().pipe(partnerIdSchema),
      origins: originsSchema.default([]),
      reason: reasonSchema.optional(),
    }),
    reply: originsReply.extend({ id: z.string() }),
    async handle({ rooms, actor, body: { id, origins, reason } }) {
      const call = { type: 'partner.amend', revision: 0, origins, by: { actor, reason } } as const;
      const { revision } = await rooms.call(partnerParty, partnerRoom(id), call);
      return { id, revision, origins };
    },
  }),

  endpoint({
    method: 'GET',
    path: '/api/admin/partners/:partner/origins',
    access: 'partner',
    summary: 'The allowed origins',
    reply: originsReply,
    async handle({ rooms, partner }) {
      const call = { type: 'partner.settings' } as const;
      const { revision, origins } = await rooms.call(partnerParty, partnerRoom(partner), call);
      return { revision, origins };
    },
  }),

  endpoint({
    method: 'PUT',
    path: '/api/admin/partners/:partner/origins',
    access: 'partner',
    summary: 'Replace the allowed origins',
    body: z.strictObject({
      origins: originsSchema,
      revision: z.int().min(1).optional().describe('If given, any other is a `revision_conflict`'),
      reason: reasonSchema.optional(),
    }),
    reply: originsReply,
    async handle({ rooms, runtime, partner, actor, body: { reason, ...change } }) {
      const call = { type: 'partner.amend', ...change, by: { actor, reason } } as const;
      const { revision, origins } = await rooms.call(partnerParty, partnerRoom(partner), call);
      runtime.cache.clear();
      return { revision, origins };
    },
  }),

  ...apiKeyEndpoints,
  ...signingKeyEndpoints,
];
