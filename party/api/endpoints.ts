import { z } from 'zod';
import type { Party } from '../platform/party.ts';
import { adminEndpoints } from './admin/endpoints.ts';
import { analyticsEndpoints } from './analytics.ts';
import { campaignEndpoint } from './campaign.ts';
import { endpoint, type Endpoint } from './endpoint.ts';
import { leaderboardEndpoint } from './leaderboards.ts';
import { logEndpoints } from './logs.ts';
import { meEndpoints } from './me.ts';
import { withReference } from './reference/endpoints.ts';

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
      ...meEndpoints,
      ...logEndpoints,
      leaderboardEndpoint,
      campaignEndpoint,
      ...analyticsEndpoints,
      ...adminEndpoints,
    ],
    parties,
  );
