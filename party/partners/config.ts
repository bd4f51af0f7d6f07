import { z } from 'zod';
import { arenaConfigSchema } from '../arena/protocol.ts';
import { boxesConfigSchema } from '../boxes/protocol.ts';
import { clanConfigSchema } from '../clans/protocol.ts';
import { consentConfigSchema } from '../consent/protocol.ts';
import { fusionConfigSchema } from '../fusion/protocol.ts';
import { jogadasConfigSchema } from '../jogadas/protocol.ts';
import { passBoxesExist, passConfigSchema } from '../pass/protocol.ts';
import { pixConfigSchema } from '../payments/protocol.ts';
import { walletConfigSchema } from '../player/protocol.ts';
import { seasonsConfigSchema } from '../seasons/protocol.ts';
import { randomSales } from './rules/random-sales.ts';

const on = z.boolean().default(true);

const gamesSchema = z.strictObject({ arena: on, fusion: on, jogadas: on });

const featuresSchema = z.strictObject({
  pix: on.describe('Buying $VIRA by Pix'),
  shop: on.describe('Buying VIP cards'),
  catalogue: on.describe('Redeeming rewards'),
  pass: on.describe('Season passes'),
  clans: on,
  offers: on.describe('The starter pack and flash offers'),
  ads: on.describe('Rewarded videos'),
  randomGoods: z.boolean().default(false).describe('Selling boxes and eggs, to adults only'),
});

const lanes = (most: number, what: string): z.ZodDefault<z.ZodInt> =>
  z.int().min(1).max(most).default(1).describe(`How many rooms share ${what}`);

const lanesSchema = z.strictObject({
  lobby: lanes(16, 'each queue. Players meet only within one.'),
  season: lanes(64, "the gathering of each leaderboard's scores"),
  webhooks: lanes(256, 'the sending of webhooks, and their log'),
});

/** Every number of every game. What a partner leaves out takes its default. */
export const configSchema = z
  .strictObject({
    games: gamesSchema.prefault({}),
    features: featuresSchema.prefault({}),
    wallet: walletConfigSchema.prefault({}),
    consent: consentConfigSchema.prefault({}),
    boxes: boxesConfigSchema.prefault({}),
    pix: pixConfigSchema.prefault({}),
    pass: passConfigSchema.prefault({}),
    seasons: seasonsConfigSchema.prefault({}),
    clan: clanConfigSchema.prefault({}),
    arena: arenaConfigSchema.prefault({}),
    fusion: fusionConfigSchema.prefault({}),
    jogadas: jogadasConfigSchema.prefault({}),
    lanes: lanesSchema.prefault({}),
  })
  .refine(passBoxesExist, {
    path: ['pass'],
    error: 'The pass gives a box that is not under boxes',
  })
  .superRefine((config, context) => {
    for (const path of config.features.randomGoods ? [] : randomSales(config)) {
      context.addIssue({
        code: 'custom',
        path,
        message: 'Boxes and eggs are sold only with features.randomGoods on',
      });
    }
  });

/** All that can be chosen, with its defaults filled in. */
export type Choices = z.output<typeof configSchema>;

export type Config = Choices & {
  /** Not a choice: it says whether the partner has keys. */
  canSignIn: boolean;
  /** Nor this: the events that some webhook of the partner's listens to. */
  webhookEvents: string[];
};
