import { Hono } from 'hono';
import { settingsFor } from '../partners/protocol.ts';
import { check } from '../platform/refusal.ts';
import { deskParty, deskRoom, ticketPageSchema } from '../support/protocol.ts';
import { partnerIn } from './admin.ts';
import type { Api } from './context.ts';

/** Under `/api/admin`. */
export const supportRoutes = new Hono<Api>().get('/partners/:partner/tickets', async (c) => {
  const { rooms } = c.var;
  const partner = partnerIn(c);
  const call = { type: 'desk.list', ...check(ticketPageSchema, c.req.query()) } as const;
  // A partner that does not exist must not get a room.
  await settingsFor(rooms, partner);
  return c.json(await rooms.call(deskParty, deskRoom(partner), call));
});
