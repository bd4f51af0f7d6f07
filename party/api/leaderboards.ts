import { Hono } from 'hono';
import { DEMO_PARTNER, settingsFor } from '../partners/protocol.ts';
import { partnerIdSchema } from '../platform/party.ts';
import { check, Refusal } from '../platform/refusal.ts';
import {
  LADDERS,
  leaderboardQuerySchema,
  seasonAt,
  seasonParty,
  seasonRoom,
} from '../seasons/protocol.ts';
import { visitorOf, type Api } from './context.ts';

/** Under `/api/leaderboards`. */
export const leaderboardRoutes = new Hono<Api>().get('/:ladder', async (c) => {
  const { rooms, runtime } = c.var;
  const ladder = LADDERS.find((it) => it === c.req.param('ladder'));
  if (!ladder) throw new Refusal('not_found', `The ladders are ${LADDERS.join(', ')}.`);
  const present = seasonAt(runtime.clock.now()).number;
  const { season = present, ...page } = check(leaderboardQuerySchema, c.req.query());
  if (season > present) throw new Refusal('not_found', `The latest season is ${present}.`);

  const session = c.req.header('Authorization') ? await visitorOf(c) : undefined;
  const named = c.req.query('partner') ?? session?.partner ?? DEMO_PARTNER;
  const partner = check(partnerIdSchema, named);
  // A partner that does not exist must not get a room.
  await settingsFor(rooms, partner);

  const playerId = session?.partner === partner ? session.playerId : undefined;
  const call = { type: 'season.read', playerId, ...page } as const;
  return c.json(await rooms.call(seasonParty, seasonRoom(partner, { ladder, season }), call));
});
