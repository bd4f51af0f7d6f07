import { Hono } from 'hono';
import { bracketParty } from '../fusion/protocol.ts';
import { partnerOf, roomIdSchema } from '../platform/party.ts';
import { Refusal } from '../platform/refusal.ts';
import { visitorOf, type Api } from './context.ts';

/** A player's finished run beside their rival's, as views and steps, so with no seed. */
export const bracketRoutes = new Hono<Api>().get('/:id/replay', async (c) => {
  const { partner, playerId } = await visitorOf(c);
  const { data: id } = roomIdSchema.safeParse(c.req.param('id'));
  if (!id || partnerOf(id) !== partner) {
    throw new Refusal('bracket_unknown', 'There is no such challenge.');
  }
  return c.json(await c.var.rooms.call(bracketParty, id, { type: 'bracket.replay', playerId }));
});
