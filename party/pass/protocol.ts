import { z } from 'zod';
import { ARENA_ASSETS, ARENA_PASS } from './rules/arena-pass.ts';
import { FUSION_ASSETS, FUSION_PASS } from './rules/fusion-pass.ts';
import { isBox, TRACKS, type Pass, type Passes, type Reward } from './rules/pass.ts';
import type { PassCommand } from './rules/slice.ts';

export type { PassSummary } from './rules/slice.ts';

export const MAX_TIERS = 50;

const whole = z.int().min(1).max(1_000_000);

/** What one game's pass may give. */
interface Stock {
  assets: readonly string[];
  hasBoxes: boolean;
  maxAmount: number;
}

function passSchema(defaults: Pass, { assets, hasBoxes, maxAmount }: Stock): z.ZodType<Pass> {
  const reward = z.strictObject({
    asset: z
      .string()
      .refine(
        (it) => (hasBoxes && isBox(it)) || assets.includes(it),
        `Give ${hasBoxes ? 'a box, or ' : ''}one of ${assets.join(', ')}`,
      ),
    amount: z.int().min(1).max(maxAmount).default(1),
  });
  const tier = z.strictObject({ xp: whole, free: reward.optional(), paid: reward.optional() });
  const tiers = z
    .array(tier)
    .min(1)
    .max(MAX_TIERS)
    .refine(
      (all) => all.every(({ xp }, index) => xp > (all[index - 1]?.xp ?? 0)),
      'Each tier takes more XP than the one before',
    )
    .refine((all) => all.some(({ paid }) => paid), 'The paid track must give something');
  return z.strictObject({
    price: whole.default(defaults.price),
    dailyXp: whole.default(defaults.dailyXp),
    duplicateValue: z.int().min(1).max(10_000).default(defaults.duplicateValue),
    tiers: tiers.default([...defaults.tiers]),
  });
}

export const passConfigSchema = z.strictObject({
  arena: passSchema(ARENA_PASS, { assets: ARENA_ASSETS, hasBoxes: true, maxAmount: 99 }).prefault(
    {},
  ),
  fusion: passSchema(FUSION_PASS, {
    assets: FUSION_ASSETS,
    hasBoxes: false,
    maxAmount: 100_000,
  }).prefault({}),
});

/** A box of a kind that the partner does not have could never be opened. */
export const passBoxesExist = ({ pass, boxes }: { pass: Passes; boxes: object }): boolean =>
  Object.values(pass)
    .flatMap(({ tiers }) => tiers)
    .every(({ free }) => !free || !isBox(free.asset) || Object.hasOwn(boxes, free.asset));

const game = z.string().max(32);

export const passCommands = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('pass.buy'), game, season: whole, price: whole }),
  z.strictObject({
    type: z.literal('pass.claim'),
    game,
    season: whole,
    tier: whole,
    track: z.enum(TRACKS),
  }),
  z.strictObject({ type: z.literal('pass.claim-all'), game }),
]) satisfies z.ZodType<PassCommand>;

export type PassResults = Record<'pass.claim' | 'pass.claim-all', { rewards: Reward[] }>;
