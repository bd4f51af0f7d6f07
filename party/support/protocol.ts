import { z } from 'zod';
import { playerIdSchema, roomId, roomIdSchema, type Party } from '../platform/party.ts';
import { TICKETS_KEPT, type SupportCommand, type TicketRef } from './rules/slice.ts';
import { MESSAGE_LENGTH, TOPICS, type Ticket } from './rules/ticket.ts';

export type { SupportSummary } from './rules/slice.ts';

const fact = z.string().max(64);
const ticketId = z.string().regex(/^[\da-z]{9}-[\da-f]{8}$/, 'Not the id of a ticket');

const written = z.strictObject({
  topic: z.enum(TOPICS),
  message: z.string().trim().min(MESSAGE_LENGTH.min).max(MESSAGE_LENGTH.max),
  technical: z.strictObject({
    game: fact,
    version: fact,
    userAgent: z.string().max(512),
    language: fact,
    screen: fact,
    quality: fact,
  }),
});

export const supportCommands = written.extend({
  type: z.literal('support.submit'),
}) satisfies z.ZodType<SupportCommand>;

export interface SupportResults {
  'support.submit': TicketRef;
}

export const ticketPageSchema = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(20),
  after: ticketId.optional(),
});

const calls = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('desk.file'),
    ticket: written.extend({
      id: ticketId,
      at: z.int(),
      playerId: playerIdSchema,
      runId: roomIdSchema.nullable(),
    }),
  }),
  z.strictObject({ type: z.literal('desk.forget'), ids: z.array(ticketId).max(TICKETS_KEPT) }),
  ticketPageSchema.extend({ type: z.literal('desk.list') }),
]);

export interface DeskProtocol {
  party: 'desk';
  intent: never;
  message: never;
  call: z.infer<typeof calls>;
  /** Newest first. */
  replies: { 'desk.list': { tickets: Ticket[]; next?: string } };
}

export const deskParty: Party<DeskProtocol> = { name: 'desk', calls };

export const deskRoom = (partner: string): string => roomId(partner, 'desk');
