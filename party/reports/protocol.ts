import { z } from 'zod';
import { DIRECTIONS, OFFENCES, REPORT_REASONS, SEATS, VIP_CARDS } from '../arena/protocol.ts';
import { authorSchema } from '../audit/protocol.ts';
import { pageSchema } from '../platform/paging.ts';
import { playerIdSchema, roomId, roomIdSchema, type Party } from '../platform/party.ts';
import type { Rows } from '../platform/storage/listing.ts';

/** A partner's room forgets its oldest report when one more arrives. */
export const REPORTS_KEPT = 10_000;

const vipCards = z.array(z.enum(VIP_CARDS));

const accusation = z.strictObject({
  at: z.int(),
  matchId: roomIdSchema,
  /** The accused, and their seat in the match's log. */
  playerId: playerIdSchema,
  seat: z.literal(SEATS),
});

const reportSchema = z.discriminatedUnion('kind', [
  accusation.extend({
    kind: z.literal('offence'),
    offence: z.enum(OFFENCES),
    evidence: z.strictObject({
      sent: z.strictObject({ turn: z.int(), card: z.enum([...DIRECTIONS, ...VIP_CARDS]) }),
      turn: z.int(),
      mover: z.literal(SEATS),
      hand: z.record(z.enum(DIRECTIONS), z.int()),
      vip: vipCards,
      vipPlayed: vipCards,
      /** Replaying the log up to this entry gives the match as it stood. */
      entry: z.int(),
    }),
  }),
  accusation.extend({
    kind: z.literal('complaint'),
    reason: z.enum(REPORT_REASONS),
    reporterId: playerIdSchema,
  }),
]);

export type Report = z.infer<typeof reportSchema>;

export const verdictSchema = z
  .enum(['dismiss', 'uphold', 'suspend'])
  .describe('`suspend` upholds the report, and suspends the accused');

export type Verdict = z.infer<typeof verdictSchema>;

const status = z.enum(['open', 'closed']);

const queued = {
  id: z.int(),
  nickname: z.string().optional().describe("The accused's present one, in a list"),
  status,
  closing: authorSchema.extend({ at: z.int(), verdict: verdictSchema }).optional(),
};

const [offence, complaint] = reportSchema.options;

export const queuedReportSchema = z.discriminatedUnion('kind', [
  offence.extend(queued),
  complaint.extend(queued),
]);

export type QueuedReport = z.infer<typeof queuedReportSchema>;

export const reportPageSchema = pageSchema.extend({ status: status.optional() });

const calls = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('reports.file'), report: reportSchema }),
  reportPageSchema.extend({ type: z.literal('reports.list') }),
  z.strictObject({
    type: z.literal('reports.close'),
    id: z.int(),
    verdict: verdictSchema,
    by: authorSchema,
  }),
]);

export interface ReportsProtocol {
  party: 'reports';
  intent: never;
  message: never;
  call: z.infer<typeof calls>;
  replies: { 'reports.list': Rows<QueuedReport>; 'reports.close': QueuedReport };
}

export const reportsParty: Party<ReportsProtocol> = { name: 'reports', calls };

export const reportsRoom = (partner: string): string => roomId(partner, 'reports');
