import { auditEndpoints } from './audit.ts';
import { catalogueEndpoints } from './catalogue.ts';
import { matchesEndpoints } from './matches.ts';
import { partnersEndpoints } from './partners.ts';
import { paymentsEndpoints } from './payments.ts';
import { playersEndpoints } from './players.ts';
import { queuesEndpoints } from './queues.ts';
import { settingsEndpoints } from './settings.ts';
import { statsEndpoints } from './stats.ts';
import { webhooksEndpoints } from './webhooks.ts';

export const adminEndpoints = [
  ...auditEndpoints,
  ...catalogueEndpoints,
  ...matchesEndpoints,
  ...partnersEndpoints,
  ...paymentsEndpoints,
  ...playersEndpoints,
  ...queuesEndpoints,
  ...settingsEndpoints,
  ...statsEndpoints,
  ...webhooksEndpoints,
];
