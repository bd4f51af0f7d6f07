import { z } from 'zod';
import type { ClaimCommand, InboxItem } from './rules/slice.ts';

export type { InboxSummary } from './rules/slice.ts';

export const inboxCommands = z.strictObject({
  type: z.literal('inbox.claim'),
  id: z.string().max(128),
}) satisfies z.ZodType<ClaimCommand>;

export interface InboxResults {
  'inbox.claim': Pick<InboxItem, 'prize'>;
}
