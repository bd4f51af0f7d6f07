import { z } from 'zod';
import { DEFAULT_CONFIG as DEFAULTS, type FusionConfig } from './rules/config.ts';
import { adConfigSchema } from './schemas/ad.ts';
import { boosterConfigSchema } from './schemas/booster.ts';
import { campaignConfigSchema } from './schemas/campaign.ts';
import { challengeConfigSchema } from './schemas/challenge.ts';
import { chestConfigSchema } from './schemas/chest.ts';
import { dailyConfigSchema } from './schemas/daily.ts';
import { dragonConfigSchema } from './schemas/dragon.ts';
import { energyConfigSchema } from './schemas/energy.ts';
import { hatchConfigSchema } from './schemas/hatch.ts';
import { missionConfigSchema } from './schemas/mission.ts';
import { offerConfigSchema } from './schemas/offer.ts';
import { storeConfigSchema } from './schemas/store.ts';
import { tutorialConfigSchema } from './schemas/tutorial.ts';
import { MAX_STAGES, settingsSchema, stageSchema } from './schemas/stage.ts';

export { settingsSchema, stageIdSchema, stageSchema } from './schemas/stage.ts';

export const fusionConfigSchema = settingsSchema.extend({
  stages: z
    .array(stageSchema)
    .min(1)
    .max(MAX_STAGES)
    .refine((stages) => stages.every(({ id }, i) => id === i + 1), 'Number the stages 1, 2, 3, ...')
    .readonly()
    .default(DEFAULTS.stages),
  campaign: campaignConfigSchema.prefault({}),
  ad: adConfigSchema.prefault({}),
  chest: chestConfigSchema.prefault({}),
  energy: energyConfigSchema.prefault({}),
  tutorial: tutorialConfigSchema.prefault({}),
  booster: boosterConfigSchema.prefault({}),
  dragon: dragonConfigSchema.prefault({}),
  daily: dailyConfigSchema.prefault({}),
  hatch: hatchConfigSchema.prefault({}),
  mission: missionConfigSchema.prefault({}),
  offer: offerConfigSchema.prefault({}),
  store: storeConfigSchema.prefault({}),
  challenge: challengeConfigSchema.prefault({}),
}) satisfies z.ZodType<FusionConfig>;
