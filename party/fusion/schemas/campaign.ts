import { z } from 'zod';
import { roomIdSchema } from '../../platform/party.ts';
import {
  CHEST_TIERS,
  DEFAULT_CAMPAIGN as DEFAULTS,
  type CampaignConfig,
} from '../rules/campaign/config.ts';
import type { CampaignCommand, LiveRun } from '../rules/campaign/slice.ts';
import { isRandom, type Goods } from '../rules/goods.ts';
import { goodsSchema } from './goods.ts';

const stages = z.int().min(1).max(200);
const percent = z.int().min(0).max(100);
const gold = z.int().min(0).max(100_000);
const gems = z.int().min(1).max(10_000);
const doubled = goodsSchema.refine(
  (goods) => !Object.keys(goods).some(isRandom),
  'A payout can be doubled for gems, so eggs go in hatch.finds',
);

export const campaignCommands = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('fusion.start'),
    stage: stages,
    price: z.int().min(0).optional(),
  }),
  z.strictObject({ type: z.literal('fusion.claim-chest'), stage: stages }),
  z.strictObject({
    type: z.literal('fusion.double'),
    runId: roomIdSchema,
    price: z.union([gems, z.literal('video')]),
  }),
]) satisfies z.ZodType<CampaignCommand>;

export interface CampaignResults {
  /** The new run or, if there was one already, the live run, whatever its stage. */
  'fusion.start': LiveRun;
  'fusion.claim-chest': Goods;
  'fusion.double': Goods;
}

const { payout } = DEFAULTS;

export const campaignConfigSchema = z.strictObject({
  stagesPerWorld: stages.default(DEFAULTS.stagesPerWorld),
  gateEvery: stages.default(DEFAULTS.gateEvery),
  gatePercent: percent.default(DEFAULTS.gatePercent),
  bossPercent: percent.default(DEFAULTS.bossPercent),
  creatureGates: z
    .record(z.string().regex(/^[1-9]\d{0,2}$/), z.int().min(1).max(30))
    .refine((gates) => !('1' in gates), 'Stage 1 gives the first egg, so it must stay open')
    .default(DEFAULTS.creatureGates),
  chestEvery: stages.default(DEFAULTS.chestEvery),
  chests: z
    .array(z.strictObject({ tier: z.enum(CHEST_TIERS), goods: goodsSchema }))
    .max(40)
    .readonly()
    .default(DEFAULTS.chests),
  payout: z
    .strictObject({
      goal: gold.default(payout.goal),
      goalPerStage: gold.default(payout.goalPerStage),
      pointsPerGold: gold.min(1).default(payout.pointsPerGold),
      maxScoreGold: gold.default(payout.maxScoreGold),
      star: gold.default(payout.star),
      replayPercent: percent.default(payout.replayPercent),
      firstWin: doubled.default(payout.firstWin),
      firstBossWin: doubled.default(payout.firstBossWin),
      firstThreeStars: doubled.default(payout.firstThreeStars),
      doublePrice: gems.default(payout.doublePrice),
    })
    .prefault({}),
}) satisfies z.ZodType<CampaignConfig>;
