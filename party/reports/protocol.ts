import { z } from 'zod';
import { DIRECTIONS, OFFENCES, REPORT_REASONS, SEATS, VIP_CARDS } from '../arena/protocol.ts';
import { playerIdSchema, roomId, roomIdSchema, type Party } from '../platform/party.ts';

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

export const reportPageSchema = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(20),
  after: z
    .string()
    .regex(/^\d{16}$/, 'Not a cursor')
    .optional(),
});

export interface ReportPage {
  /** Newest first. */
  reports: (Report & { id: number })[];
  next?: string;
}

const calls = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('reports.file'), report: reportSchema }),
  reportPageSchema.extend({ type: z.literal('reports.list') }),
]);

export interface ReportsProtocol {
  party: 'reports';
  intent: never;
  message: never;
  call: z.infer<typeof calls>;
  replies: { 'reports.list': ReportPage };
}

export const reportsParty: Party<ReportsProtocol> = { name: 'reports', calls };

export const reportsRoom = (partner: string): string => roomId(partner, 'reports');
