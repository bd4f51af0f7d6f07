import { z } from 'zod';
import {
  catalogueParty,
  catalogueRoom,
  offerSchema,
  ownPageSchema,
  redemptionSchema,
  requestIdSchema,
  shelfOf,
} from '../catalogue/protocol.ts';
import { DEMO_PARTNER, settingsFor } from '../partners/protocol.ts';
import { partnerIdSchema } from '../platform/party.ts';
import { visitorOf } from './context.ts';
import { endpoint, type Endpoint } from './endpoint.ts';

export const shelfEndpoints: Endpoint[] = [
  endpoint({
    method: 'GET',
    path: '/api/catalogue',
    access: 'public',
    summary: 'The rewards that a partner offers, cheapest first',
    query: z.object({ partner: partnerIdSchema.default(DEMO_PARTNER) }),
    reply: z.object({ items: z.array(offerSchema) }),
    async handle({ rooms, query: { partner } }) {
      // A partner that does not exist must not get a room.
      await settingsFor(rooms, partner);
      return { items: await shelfOf(rooms, partner) };
    },
  }),

  endpoint({
    method: 'GET',
    path: '/api/me/redemptions',
    access: 'player',
    summary: "The player's redemptions, newest first, with no codes",
    query: ownPageSchema,
    reply: z.object({ requests: z.array(redemptionSchema), next: z.string().optional() }),
    async handle({ rooms, query, c }) {
      const { partner, playerId } = await visitorOf(c);
      const call = { type: 'catalogue.history', playerId, ...query } as const;
      return rooms.call(catalogueParty, catalogueRoom(partner), call);
    },
  }),

  endpoint({
    method: 'GET',
    path: '/api/me/redemptions/:request/code',
    access: 'player',
    summary: "A gift card's code, for its owner",
    params: z.object({ request: requestIdSchema }),
    reply: z.object({ code: z.string() }),
    async handle({ rooms, params, c }) {
      const { partner, playerId } = await visitorOf(c);
      const call = { type: 'catalogue.code', playerId, id: params.request } as const;
      return rooms.call(catalogueParty, catalogueRoom(partner), call);
    },
  }),
];
