import { z } from 'zod';
import { pageSchema } from '../platform/paging.ts';
import type { Party } from '../platform/party.ts';
import type { Rows } from '../platform/storage/listing.ts';

export { auditMail, auditRoom, type Author } from './rules/mail.ts';

export const reasonSchema = z
  .string()
  .trim()
  .min(1, 'Say why')
  .max(500)
  .describe('Why. It goes in the audit trail.');

export const authorSchema = z.strictObject({ actor: z.string(), reason: z.string().optional() });

const changeSchema = authorSchema.extend({
  at: z.int(),
  action: z.string(),
  target: z.string(),
  before: z.unknown(),
  after: z.unknown(),
});

export const auditEntrySchema = changeSchema.extend({
  n: z.int().describe('Its number in the trail, from 1, with no gaps'),
});

export type AuditEntry = z.infer<typeof auditEntrySchema>;

export const auditQuerySchema = pageSchema.extend({
  q: z.string().max(200).optional().describe('An action, its first word, a target or an actor'),
});

const calls = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('audit.append'), entry: changeSchema }),
  auditQuerySchema.extend({ type: z.literal('audit.page') }),
]);

export interface AuditProtocol {
  party: 'audit';
  intent: never;
  message: never;
  call: z.infer<typeof calls>;
  replies: { 'audit.page': Rows<AuditEntry> };
}

export const auditParty: Party<AuditProtocol> = { name: 'audit', calls };
