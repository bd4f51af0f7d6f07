import { z } from 'zod';
import { MAX_SIDE } from './rules/board.ts';
import { DEFAULT_CONFIG as DEFAULTS, type FusionConfig } from './rules/config.ts';
import { BOOSTERS } from './rules/intent.ts';
import { ELEMENTS } from './rules/piece.ts';
import { DAY_MS } from './rules/settings.ts';
import { stageFlaw, type Stage } from './rules/stage.ts';
import { adConfigSchema } from './schemas/ad.ts';
import { chestConfigSchema } from './schemas/chest.ts';
import { energyConfigSchema } from './schemas/energy.ts';
import { tutorialConfigSchema } from './schemas/tutorial.ts';

const MAX_STAGES = 200;

const score = z.int().min(1).max(10_000_000);
const worth = z.int().min(0).max(10_000);
const uses = z.int().min(0).max(9);
const element = z.enum(ELEMENTS);

export const stageIdSchema = z.int().min(1).max(MAX_STAGES);

const goal = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('score'), target: score }),
  z.strictObject({ type: z.literal('collect'), element, target: z.int().min(1).max(999) }),
  z.strictObject({ type: z.literal('ice') }),
  z.strictObject({ type: z.literal('eggs') }),
]);

export const stageSchema = z
  .strictObject({
    id: stageIdSchema,
    layout: z.array(z.string().min(1).max(MAX_SIDE)).min(1).max(MAX_SIDE).readonly(),
    elements: z.array(element).readonly(),
    moves: z.int().min(1).max(99),
    goals: z.array(goal).min(1).max(3).readonly(),
    starScores: z.tuple([score, score]).readonly(),
    boosters: z.record(z.enum(BOOSTERS), uses),
  })
  .superRefine((stage, context) => {
    // The rules only look at a stage whose every size is within its limit.
    const flaw = context.issues.length === 0 && stageFlaw(stage);
    if (flaw) context.addIssue(flaw);
  }) satisfies z.ZodType<Stage>;

const { points } = DEFAULTS;

export const settingsSchema = z.strictObject({
  points: z
    .strictObject({
      piece: worth.min(1).default(points.piece),
      maxMultiplier: z.int().min(1).max(20).default(points.maxMultiplier),
      hatchling: worth.default(points.hatchling),
      drake: worth.default(points.drake),
      elder: worth.default(points.elder),
      ice: worth.default(points.ice),
      egg: worth.default(points.egg),
      spareMove: worth.default(points.spareMove),
    })
    .prefault({}),
  reviveMoves: uses.min(1).default(DEFAULTS.reviveMoves),
  maxRevives: uses.default(DEFAULTS.maxRevives),
  abandonAfterMs: z
    .int()
    .min(60_000)
    .max(14 * DAY_MS)
    .default(DEFAULTS.abandonAfterMs),
});

export const fusionConfigSchema = settingsSchema.extend({
  stages: z
    .array(stageSchema)
    .min(1)
    .max(MAX_STAGES)
    .refine((stages) => stages.every(({ id }, i) => id === i + 1), 'Number the stages 1, 2, 3, ...')
    .readonly()
    .default(DEFAULTS.stages),
  ad: adConfigSchema.prefault({}),
  chest: chestConfigSchema.prefault({}),
  energy: energyConfigSchema.prefault({}),
  tutorial: tutorialConfigSchema.prefault({}),
}) satisfies z.ZodType<FusionConfig>;
