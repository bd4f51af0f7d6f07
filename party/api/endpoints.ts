import { z } from 'zod';
import type { Party } from '../platform/party.ts';
import { adminEndpoints } from './admin/endpoints.ts';
import { analyticsEndpoints } from './analytics.ts';
import { campaignEndpoint } from './campaign.ts';
import { shelfEndpoints } from './catalogue.ts';
import { endpoint, type Endpoint } from './endpoint.ts';
import { leaderboardEndpoint } from './leaderboards.ts';
import { legalEndpoints } from './legal.ts';
import { logEndpoints } from './logs.ts';
import { meEndpoints } from './me.ts';
import { noticeEndpoints } from './payments.ts';
import { recoveryEndpoints } from './recovery.ts';
import { withReference } from './reference/endpoints.ts';
import { sessionEndpoints } from './sessions.ts';

const health = endpoint({
  method: 'GET',
  path: '/api/health',
  access: 'public',
  summary: 'Whether the server answers',
  reply: z.object({ status: z.literal('ok') }),
  handle: () => ({ status: 'ok' as const }),
});

/** Every route that the server has. */
export const endpointsFor = (parties: readonly Party[]): Endpoint[] =>
  withReference(
    [
      health,
      ...sessionEndpoints(parties),
      ...recoveryEndpoints,
      ...meEndpoints,
      ...legalEndpoints,
      ...logEndpoints,
      leaderboardEndpoint,
      campaignEndpoint,
      ...analyticsEndpoints,
      ...shelfEndpoints,
      ...noticeEndpoints,
      ...adminEndpoints,
    ],
    parties,
  );
