import { z } from 'zod';
import { settingsFor } from '../partners/protocol.ts';
import { partnerIdSchema } from '../platform/party.ts';
import { endpoint, type Endpoint } from './endpoint.ts';

export const legalEndpoints: Endpoint[] = [
  // Public, so that a game can link to a partner's pages before it has a session.
  endpoint({
    method: 'GET',
    path: '/api/legal/:partner/:page',
    access: 'public',
    summary: "Go to a partner's terms or privacy policy",
    params: z.object({ partner: partnerIdSchema, page: z.enum(['terms', 'privacy']) }),
    reply: 'redirect',
    async handle({ c, rooms, params: { partner, page } }) {
      const { config } = await settingsFor(rooms, partner);
      const { termsUrl = '/termos/', privacyUrl = '/privacidade/' } = config.consent;
      return c.redirect(page === 'terms' ? termsUrl : privacyUrl);
    },
  }),
];
