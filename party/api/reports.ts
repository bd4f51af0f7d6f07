import { Hono } from 'hono';
import { settingsFor } from '../partners/protocol.ts';
import { check } from '../platform/refusal.ts';
import { reportPageSchema, reportsParty, reportsRoom } from '../reports/protocol.ts';
import { partnerIn } from './admin.ts';
import type { Api } from './context.ts';

/** Under `/api/admin`. */
export const reportRoutes = new Hono<Api>().get('/partners/:partner/reports', async (c) => {
  const { rooms } = c.var;
  const partner = partnerIn(c);
  const call = { type: 'reports.list', ...check(reportPageSchema, c.req.query()) } as const;
  // A partner that does not exist must not get a room.
  await settingsFor(rooms, partner);
  return c.json(await rooms.call(reportsParty, reportsRoom(partner), call));
});
