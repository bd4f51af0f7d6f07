import { Hono } from 'hono';
import { matchParty } from '../arena/protocol.ts';
import { roomIdSchema } from '../platform/party.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Api } from './context.ts';

/** A finished match's log is public: it names seats, never people. */
export const matchRoutes = new Hono<Api>().get('/:id', async (c) => {
  const id = roomIdSchema.safeParse(c.req.param('id'));
  if (!id.success) throw new Refusal('not_found', 'There is no such match.');
  return c.json(await c.var.rooms.call(matchParty, id.data, { type: 'match.log' }));
});
