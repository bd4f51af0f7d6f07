import { z } from 'zod';
import type { WearCommand } from './rules/slice.ts';
import { SLOTS } from './rules/wardrobe.ts';

export type { CosmeticSummary } from './rules/slice.ts';

export const cosmeticCommands = z.strictObject({
  type: z.literal('cosmetic.wear'),
  slot: z.enum(SLOTS),
  item: z.string().max(64).nullable(),
}) satisfies z.ZodType<WearCommand>;
