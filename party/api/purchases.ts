import { Hono } from 'hono';
import { z } from 'zod';
import { check } from '../platform/refusal.ts';
import { playerParty, playerRoom, statementSchema } from '../player/protocol.ts';
import { playerOf, type Api } from './context.ts';

const pageSchema = statementSchema
  .pick({ after: true })
  .extend({ limit: z.coerce.number().int().min(1).max(100).default(20) });

/** What a player has bought in Dragon Fusion's store and offers, newest first. */
export const purchaseRoutes = new Hono<Api>().get('/', async (c) => {
  const session = await playerOf(c);
  const { entries, next } = await c.var.rooms.call(playerParty, playerRoom(session), {
    type: 'player.journal',
    session,
    slice: 'store',
    ...check(pageSchema, c.req.query()),
  });
  const purchases = entries.map(({ at, data }) => ({ ...(data as object), at }));
  return c.json({ purchases, next });
});
