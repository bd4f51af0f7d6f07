import { Hono } from 'hono';
import { DEMO_PARTNER, settingsFor } from '../partners/protocol.ts';
import { partnerIdSchema } from '../platform/party.ts';
import { check, Refusal } from '../platform/refusal.ts';
import { playerParty, playerRoom } from '../player/protocol.ts';
import {
  LADDERS,
  leaderboardQuerySchema,
  seasonAt,
  seasonParty,
  seasonRoom,
} from '../seasons/protocol.ts';
import { playerOf, type Api } from './context.ts';

/** Under `/api/leaderboards`. */
export const leaderboardRoutes = new Hono<Api>().get('/:ladder', async (c) => {
  const { rooms, runtime } = c.var;
  const ladder = LADDERS.find((it) => it === c.req.param('ladder'));
  if (!ladder) throw new Refusal('not_found', `The ladders are ${LADDERS.join(', ')}.`);
  const present = seasonAt(runtime.clock.now()).number;
  const { season = present, ...page } = check(leaderboardQuerySchema, c.req.query());
  if (season > present) throw new Refusal('not_found', `The latest season is ${present}.`);

  const session = c.req.header('Authorization') ? await playerOf(c) : undefined;
  const named = c.req.query('partner') ?? session?.partner ?? DEMO_PARTNER;
  const partner = check(partnerIdSchema, named);
  // A partner that does not exist must not get a room.
  await settingsFor(rooms, partner);
  // Only the player's room knows a token that is well signed but no longer good.
  if (session) await rooms.call(playerParty, playerRoom(session), { type: 'player.view', session });

  const playerId = session?.partner === partner ? session.playerId : undefined;
  const call = { type: 'season.read', playerId, ...page } as const;
  return c.json(await rooms.call(seasonParty, seasonRoom(partner, { ladder, season }), call));
});
