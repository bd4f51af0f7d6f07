import type { Party } from '../platform/party.ts';
import { adminEndpoints } from './admin/endpoints.ts';
import { analyticsEndpoints } from './analytics.ts';
import { campaignEndpoint } from './campaign.ts';
import { shelfEndpoints } from './catalogue.ts';
import type { Endpoint } from './endpoint.ts';
import { healthEndpoint } from './health.ts';
import { leaderboardEndpoint } from './leaderboards.ts';
import { legalEndpoints } from './legal.ts';
import { logEndpoints } from './logs.ts';
import { meEndpoints } from './me.ts';
import { noticeEndpoints } from './payments.ts';
import { recoveryEndpoints } from './recovery.ts';
import { withReference } from './reference/endpoints.ts';
import { sessionEndpoints } from './sessions.ts';

/** Every route that the server has. */
export const endpointsFor = (parties: readonly Party[]): Endpoint[] =>
  withReference(
    [
      healthEndpoint,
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
