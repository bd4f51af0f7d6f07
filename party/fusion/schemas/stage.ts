import { z } from 'zod';
import { DAY_MS } from '../../platform/rules/time.ts';
import { MAX_SIDE } from '../rules/board.ts';
import { BOSSES } from '../rules/boss.ts';
import { ELEMENTS } from '../rules/piece.ts';
import { DEFAULT_SETTINGS as DEFAULTS } from '../rules/settings.ts';
import { IDEAS, stageFlaw, type Stage } from '../rules/stage.ts';
import { ATTACKS } from '../rules/step.ts';

export const MAX_STAGES = 200;
export const MAX_MOVES = 99;

const score = z.int().min(1).max(10_000_000);
const worth = z.int().min(0).max(10_000);
const uses = z.int().min(0).max(9);
const element = z.enum(ELEMENTS);

export const stageIdSchema = z.int().min(1).max(MAX_STAGES);

const goal = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('score'), target: score }),
  z.strictObject({ type: z.literal('collect'), element, target: z.int().min(1).max(999) }),
  z.strictObject({ type: z.literal(['ice', 'eggs', 'rocks', 'boss']) }),
]);

const boss = z.strictObject({
  id: z.enum(BOSSES),
  health: z.int().min(1).max(9999),
  weakness: element,
  attack: z.enum(ATTACKS),
  every: z.int().min(2).max(9),
  cells: z.int().min(1).max(8).optional(),
});

export const stageSchema = z
  .strictObject({
    id: stageIdSchema,
    layout: z.array(z.string().min(1).max(MAX_SIDE)).min(1).max(MAX_SIDE).readonly(),
    elements: z.array(element).readonly(),
    moves: z.int().min(1).max(MAX_MOVES),
    goals: z.array(goal).min(1).max(3).readonly(),
    starScores: z.tuple([score, score]).readonly(),
    kit: z.enum(['a', 'b']),
    boss: boss.optional(),
    idea: z.enum(IDEAS).optional(),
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
      blocker: worth.default(points.blocker),
      egg: worth.default(points.egg),
      spareMove: worth.default(points.spareMove),
    })
    .prefault({}),
  reviveMoves: uses.min(1).default(DEFAULTS.reviveMoves),
  maxRevives: uses.default(DEFAULTS.maxRevives),
  turboPercent: z.int().min(1).max(400).default(DEFAULTS.turboPercent),
  abandonAfterMs: z
    .int()
    .min(60_000)
    .max(14 * DAY_MS)
    .default(DEFAULTS.abandonAfterMs),
});
