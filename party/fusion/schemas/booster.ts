import { z } from 'zod';
import { roomIdSchema } from '../../platform/party.ts';
import { DAY_MS, MINUTE_MS } from '../../platform/rules/time.ts';
import {
  DEFAULT_BOOSTERS as DEFAULTS,
  type BoosterConfig,
  type Terms,
} from '../rules/booster/config.ts';
import type { ReturnLetter, UseCommand } from '../rules/booster/slice.ts';
import { BOOSTERS } from '../rules/intent.ts';
import { goodsSchema } from './goods.ts';

export const boosterCommands = z.discriminatedUnion('type', [
  z
    .strictObject({
      type: z.literal('booster.use'),
      runId: roomIdSchema,
      booster: z.enum(BOOSTERS),
      turn: z.int().min(0),
      price: goodsSchema.optional(),
      video: z.literal(true).optional(),
    })
    .refine(
      ({ booster, price, video }) => !video || (booster === 'revive' && !price),
      'A video pays for a revive, in place of its price',
    ),
]) satisfies z.ZodType<UseCommand>;

export const boosterMail = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('booster.return'), grantId: z.string().max(32) }),
]) satisfies z.ZodType<ReturnLetter>;

const terms = ({ price, cooldownMs }: Terms): z.ZodPrefault<z.ZodType<Terms, object>> =>
  z
    .strictObject({
      price: goodsSchema
        .refine((goods) => Object.keys(goods).length === 1, 'Give the price in one currency')
        .default(price),
      cooldownMs: z
        .int()
        .min(0)
        .max(10 * MINUTE_MS)
        .default(cooldownMs),
    })
    .prefault({});

export const boosterConfigSchema = z.strictObject({
  revive: terms(DEFAULTS.revive),
  shuffle: terms(DEFAULTS.shuffle),
  remix: terms(DEFAULTS.remix),
  undo: terms(DEFAULTS.undo),
  hint: terms(DEFAULTS.hint),
  turbo: terms(DEFAULTS.turbo),
  turboMs: z.int().min(MINUTE_MS).max(DAY_MS).default(DEFAULTS.turboMs),
  maxPerRun: z.int().min(1).max(99).default(DEFAULTS.maxPerRun),
}) satisfies z.ZodType<BoosterConfig>;
