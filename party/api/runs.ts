import { Hono } from 'hono';
import { runParty } from '../fusion/protocol.ts';
import { roomIdSchema } from '../platform/party.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Api } from './context.ts';

/** A run's log is public once nobody can play its seed. It names nobody. */
export const runRoutes = new Hono<Api>().get('/:id', async (c) => {
  const id = roomIdSchema.safeParse(c.req.param('id'));
  if (!id.success) throw new Refusal('not_found', 'There is no such run.');
  return c.json(await c.var.rooms.call(runParty, id.data, { type: 'run.log' }));
});
