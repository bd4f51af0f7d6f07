import { z } from 'zod';
import { partnerIdSchema, type Party } from '../platform/party.ts';
import type { Batch } from './rules/counts.ts';
import { EVENT_NAMES, MOST_IN_A_BATCH } from './rules/events.ts';

export { reportOf, type Period } from './rules/report.ts';
export { collectorRoom, totalsRoom } from './rules/rooms.ts';

const MOST_DAYS = 90;

const eventName = z.enum(EVENT_NAMES);
const eventCounts = z.partialRecord(eventName, z.int().min(1).max(MOST_IN_A_BATCH));

/** It is strict, so nothing that names a person or a device can come with it. */
export const analyticsSchema = z.strictObject({
  partner: partnerIdSchema,
  counts: eventCounts.describe('How many times each event happened since the last batch'),
});

export const periodSchema = z.object({
  days: z.coerce.number().int().min(1).max(MOST_DAYS).default(30),
  to: z.iso.date().optional().describe('The last day, in UTC. By default, today.'),
});

const rate = (meaning: string): z.ZodNullable<z.ZodNumber> =>
  z.number().nullable().describe(`${meaning}, from 0 to 1. Null when it cannot be known.`);

const measuresSchema = z.object({
  players: z.int().describe('Each player once a day. In a total, the sum of its days.'),
  newPlayers: z.int(),
  day1: rate('New players who came back on the next day'),
  day7: rate('New players who came back on the seventh day'),
  ratedMatches: z.int(),
  privateMatches: z.int(),
  botMatches: z.int(),
  granted: z.int().describe('$VIRA issued as gifts and prizes'),
  bought: z.int().describe('$VIRA issued for payments'),
  earned: z.int().describe('Redeemable $VIRA issued'),
  spent: z.int().describe('$VIRA spent, less refunds'),
  reclaimed: z.int().describe('$VIRA taken back by reversals and corrections'),
  revenue: z.int().describe('Centavos paid, less those reversed'),
  reversed: z.int().describe('Centavos refunded or charged back'),
  testRevenue: z.int().describe('Centavos of sandbox payments, which are not revenue'),
  pixOrders: z.int(),
  pixPaid: z.int(),
  bootFailure: rate('Boots that failed'),
  slowBoots: rate('Successful boots that took over 8 s'),
  purchaseFailure: rate('Purchases that were refused or got no answer'),
  pixFailure: rate('Pix orders that the gateway failed'),
  consentRate: rate('Showings of the consent screen that ended in acceptance'),
});

export const reportSchema = z.object({
  days: z.array(measuresSchema.extend({ date: z.iso.date() })),
  total: measuresSchema,
  funnel: z
    .array(
      z.object({
        step: z.enum(['booted', 'loaded', 'entered', 'played', 'won']),
        players: z.int(),
      }),
    )
    .describe('How far those who first came to Dragon Fusion in the period have got'),
  stages: z.array(
    z.object({
      stage: z.int(),
      attempts: z.int(),
      wins: z.int(),
      winRate: rate('Attempts that were won'),
      calibrated: z
        .object({ random: z.number(), greedy: z.number(), lookahead: z.number() })
        .nullable()
        .describe("The win rates of the three bots on the default campaign's stage of this number"),
    }),
  ),
  events: z.array(z.object({ name: eventName, count: z.int() })),
});

export type Report = z.infer<typeof reportSchema>;

const calls = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('stats.add'),
    batch: z.record(z.string().regex(/^\d+$/), z.record(z.string(), z.int())),
  }),
  z.strictObject({ type: z.literal('stats.events'), counts: eventCounts }),
  z.strictObject({
    type: z.literal('stats.read'),
    from: z.int().min(0),
    days: z.int().min(1).max(MOST_DAYS),
  }),
]);

export interface StatsProtocol {
  party: 'stats';
  intent: never;
  message: never;
  call: z.infer<typeof calls>;
  replies: { 'stats.read': Batch };
}

export const statsParty: Party<StatsProtocol> = { name: 'stats', calls };
