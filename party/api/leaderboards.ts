import { z } from 'zod';
import { DEMO_PARTNER, settingsFor } from '../partners/protocol.ts';
import { pageOf } from '../platform/gate.ts';
import { partnerIdSchema } from '../platform/party.ts';
import { Refusal } from '../platform/refusal.ts';
import {
  LADDERS,
  leaderboardQuerySchema,
  seasonAt,
  seasonParty,
  seasonRoom,
} from '../seasons/protocol.ts';
import { visitorOf } from './context.ts';
import { endpoint } from './endpoint.ts';
import { shape } from './reference/shapes.ts';

export const leaderboardEndpoint = endpoint({
  method: 'GET',
  path: '/api/leaderboards/:ladder',
  access: 'public',
  summary: "A season's standings. With a player's token, their own place too.",
  params: z.object({ ladder: z.string().describe(LADDERS.join(', ')) }),
  query: leaderboardQuerySchema.extend({
    partner: partnerIdSchema.optional().describe("The token's partner, or else `demo`"),
  }),
  reply: shape('Leaderboard'),
  async handle({ c, rooms, runtime, params, query }) {
    const ladder = LADDERS.find((it) => it === params.ladder);
    if (!ladder) throw new Refusal('not_found', `The ladders are ${LADDERS.join(', ')}.`);
    const present = seasonAt(runtime.clock.now()).number;
    const { season = present, partner: named, ...page } = query;
    if (season > present) throw new Refusal('not_found', `The latest season is ${present}.`);

    const session = c.req.header('Authorization') ? await visitorOf(c) : undefined;
    const partner = named ?? session?.partner ?? DEMO_PARTNER;
    await settingsFor(rooms, partner, pageOf(c.req.raw));

    const playerId = session?.partner === partner ? session.playerId : undefined;
    const call = { type: 'season.read', playerId, ...page } as const;
    return rooms.call(seasonParty, seasonRoom(partner, { ladder, season }), call);
  },
});
