import { z } from 'zod';
import { labelSchema } from '../catalogue/protocol.ts';
import { DEFAULT_BOXES, REWARD_ASSETS, type BoxesConfig, type OpenCommand } from './rules/slice.ts';
import type { Reward } from './rules/table.ts';

export type { BoxSummary } from './rules/slice.ts';

const MAX_KINDS = 8;

const reward = z.strictObject({
  asset: z.enum(REWARD_ASSETS),
  amount: z.int().min(1).max(1_000_000),
  weight: z.int().min(1).max(1000),
});

const rewards = z
  .array(reward)
  .min(1)
  .max(12)
  .refine(
    (table) => new Set(table.map((it) => `${it.amount} ${it.asset}`)).size === table.length,
    'List each reward once, so that its whole chance is on one line',
  );

/** A partner's kinds are added to the default ones, and replace those of the same id. */
export const boxesConfigSchema = z
  .record(
    z.string().regex(/^box-[a-z0-9-]{1,28}$/, 'A kind is named like box-prize'),
    z.strictObject({ name: labelSchema(40), rewards }),
  )
  .transform((chosen): BoxesConfig => ({ ...DEFAULT_BOXES, ...chosen }))
  .refine((kinds) => Object.keys(kinds).length <= MAX_KINDS, `Use at most ${MAX_KINDS} kinds`);

export const boxCommands = z.strictObject({
  type: z.literal('box.open'),
  kind: z.string().max(64),
}) satisfies z.ZodType<OpenCommand>;

export interface BoxResults {
  'box.open': Reward;
}
