import { Hono } from 'hono';
import { z } from 'zod';
import type { HistoryPage, PastMatch } from '../arena/protocol.ts';
import { check } from '../platform/refusal.ts';
import { playerParty, playerRoom, statementSchema } from '../player/protocol.ts';
import { playerOf, type Api } from './context.ts';

const pageSchema = statementSchema
  .pick({ after: true })
  .extend({ limit: z.coerce.number().int().min(1).max(100).default(20) });

/** A player's own arena matches, newest first. */
export const historyRoutes = new Hono<Api>().get('/', async (c) => {
  const session = await playerOf(c);
  const { entries, next } = await c.var.rooms.call(playerParty, playerRoom(session), {
    type: 'player.journal',
    session,
    slice: 'ladder',
    ...check(pageSchema, c.req.query()),
  });
  const matches = entries.map(({ at, data }) => ({ ...(data as PastMatch), at }));
  return c.json({ matches, next } satisfies HistoryPage);
});
