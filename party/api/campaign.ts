import { Hono } from 'hono';
import { z } from 'zod';
import { campaignOf } from '../fusion/protocol.ts';
import { settingsFor } from '../partners/protocol.ts';
import { partnerIdSchema } from '../platform/party.ts';
import { check } from '../platform/refusal.ts';
import type { Api } from './context.ts';

const query = z.object({ partner: partnerIdSchema.default('demo') });

/** Public, so that a game can fetch it while it opens a session. It holds nothing of any player. */
export const campaignRoutes = new Hono<Api>().get('/campaign', async (c) => {
  const { partner } = check(query, c.req.query());
  const { config } = await settingsFor(c.var.rooms, partner);
  return c.json(campaignOf(config.fusion));
});
