import { z } from 'zod';
import { HOUR_MS, MINUTE_MS } from '../../platform/rules/time.ts';
import { PLACEMENTS } from '../rules/ad/placement.ts';
import type { AdCommand, AdConfig, AdTicket } from '../rules/ad/slice.ts';

export const adConfigSchema = z.strictObject({
  dailyCap: z.int().min(0).max(50).default(6),
  shortestMs: z.int().min(0).max(MINUTE_MS).default(5000),
  ticketLastsMs: z
    .int()
    .min(2 * MINUTE_MS)
    .max(HOUR_MS)
    .default(10 * MINUTE_MS),
}) satisfies z.ZodType<AdConfig>;

export const adCommands = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('ad.start'), placement: z.enum(PLACEMENTS) }),
  z.strictObject({ type: z.literal('ad.finish'), ticket: z.string().max(64) }),
]) satisfies z.ZodType<AdCommand>;

export interface AdResults {
  'ad.start': AdTicket;
}
