import { Hono } from 'hono';
import { check } from '../platform/refusal.ts';
import {
  commandSchema,
  idempotencyKeySchema,
  playerParty,
  playerRoom,
} from '../player/protocol.ts';
import { bodyOf, playerOf, type Api } from './context.ts';

export const meRoutes = new Hono<Api>()
  .get('/', async (c) => {
    const room = playerRoom(await playerOf(c));
    return c.json(await c.var.rooms.call(playerParty, room, { type: 'player.view' }));
  })

  .post('/commands', async (c) => {
    const room = playerRoom(await playerOf(c));
    const key = check(idempotencyKeySchema, c.req.header('Idempotency-Key'));
    const command = await bodyOf(c, commandSchema);
    return c.json(
      await c.var.rooms.call(playerParty, room, { type: 'player.command', key, command }),
    );
  });
