import { z } from 'zod';
import type { TutorialCommand, TutorialConfig } from '../rules/tutorial/slice.ts';
import { LAST_STEP } from '../rules/tutorial/steps.ts';
import { goodsSchema } from './goods.ts';

export const tutorialConfigSchema = z.strictObject({
  reward: goodsSchema.default({ gold: 200, gems: 10 }),
}) satisfies z.ZodType<TutorialConfig>;

export const tutorialCommands = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('tutorial.reach'), step: z.int().min(1).max(LAST_STEP) }),
  z.strictObject({ type: z.literal('tutorial.close') }),
  z.strictObject({ type: z.literal('tutorial.restart') }),
]) satisfies z.ZodType<TutorialCommand>;
