import { z } from 'zod';
import { authorSchema } from '../audit/protocol.ts';
import { pageSchema } from '../platform/paging.ts';
import { playerIdSchema, roomId, roomIdSchema, type Party } from '../platform/party.ts';
import type { Rows } from '../platform/storage/listing.ts';
import { TICKETS_KEPT, type SupportCommand, type TicketRef } from './rules/slice.ts';
import { MESSAGE_LENGTH, TOPICS } from './rules/ticket.ts';

export type { SupportSummary } from './rules/slice.ts';

const fact = z.string().max(64);
export const ticketIdSchema = z.string().regex(/^[\da-z]{9}-[\da-f]{8}$/, 'Not the id of a ticket');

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

export const replySchema = z
  .string()
  .trim()
  .min(1, 'Write a reply')
  .max(MESSAGE_LENGTH.max)
  .describe("Plain text, which goes to the player's inbox");

export const supportMail = z.strictObject({
  type: z.literal('support.reply'),
  id: ticketIdSchema,
  text: replySchema,
});

const filed = written.extend({
  id: ticketIdSchema,
  at: z.int(),
  playerId: playerIdSchema,
  runId: roomIdSchema.nullable(),
});

const status = z.enum(['open', 'answered']);

export const ticketSchema = filed.extend({
  nickname: z.string().optional().describe("The player's present one, in a list"),
  status,
  reply: z.object({ at: z.int(), actor: z.string(), text: z.string() }).optional(),
});

export type QueuedTicket = z.infer<typeof ticketSchema>;

export const ticketPageSchema = pageSchema.extend({ status: status.optional() });

const calls = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('desk.file'), ticket: filed }),
  supportMail.extend({ type: z.literal('desk.reply'), by: authorSchema }),
  z.strictObject({
    type: z.literal('desk.forget'),
    ids: z.array(ticketIdSchema).max(TICKETS_KEPT),
  }),
  ticketPageSchema.extend({ type: z.literal('desk.list') }),
]);

export interface DeskProtocol {
  party: 'desk';
  intent: never;
  message: never;
  call: z.infer<typeof calls>;
  /** Newest first. */
  replies: { 'desk.list': Rows<QueuedTicket>; 'desk.reply': QueuedTicket };
}

export const deskParty: Party<DeskProtocol> = { name: 'desk', calls };

export const deskRoom = (partner: string): string => roomId(partner, 'desk');
