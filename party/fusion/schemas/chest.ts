import { z } from 'zod';
import type { Goods } from '../rules/goods.ts';
import { goodsSchema } from './goods.ts';

const WEEK_MINUTES = 7 * 24 * 60;

const tier = z.enum(['wood', 'silver', 'gold']);

export type TimedTier = z.infer<typeof tier>;

const chestSchema = (minutes: number, firstMinutes: number, contents: Goods) =>
  z
    .strictObject({
      /** From one opening to the next. */
      minutes: z.int().min(1).max(WEEK_MINUTES).default(minutes),
      /** From the player's first entry to the first opening. */
      firstMinutes: z.int().min(0).max(WEEK_MINUTES).default(firstMinutes),
      contents: goodsSchema.default(contents),
    })
    .prefault({});

/** Home's three timed chests. */
export const chestConfigSchema = z.strictObject({
  wood: chestSchema(30, 0, { gold: 40 }),
  silver: chestSchema(4 * 60, 10, { gold: 100, energy: 5, hint: 1 }),
  gold: chestSchema(20 * 60, 8 * 60, { gold: 1400, gems: 5, shuffle: 1, revive: 1 }),
});

export type ChestConfig = z.infer<typeof chestConfigSchema>;

export const chestCommands = z.discriminatedUnion('type', [
  z.object({ type: z.literal('chest.open'), tier }),
]);

export type ChestCommand = z.infer<typeof chestCommands>;

export interface ChestResults {
  'chest.open': { contents: Goods };
}
