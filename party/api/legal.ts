import { Hono } from 'hono';
import { z } from 'zod';
import type { Api } from './context.ts';
import { settingsFor } from '../partners/protocol.ts';
import { partnerIdSchema } from '../platform/party.ts';
import { check } from '../platform/refusal.ts';

const address = z.object({ partner: partnerIdSchema, page: z.enum(['terms', 'privacy']) });

/** Public, so that a game can link to a partner's pages before it has a session. */
export const legalRoutes = new Hono<Api>().get('/:partner/:page', async (c) => {
  const { partner, page } = check(address, c.req.param());
  const { config } = await settingsFor(c.var.rooms, partner);
  const { termsUrl = '/termos/', privacyUrl = '/privacidade/' } = config.consent;
  return c.redirect(page === 'terms' ? termsUrl : privacyUrl);
});
