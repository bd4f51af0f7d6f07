import { z } from 'zod';
import type { Goods } from '../rules/goods.ts';
import { EGGS, isCreature, type EggType } from '../rules/hatch/egg.ts';
import { HASTES } from '../rules/hatch/haste.ts';
import type { Hatched } from '../rules/hatch/nest.ts';
import { ELEMENTS } from '../rules/piece.ts';
import { goodsSchema } from './goods.ts';

const MAX_SLOTS = 4;
const ELEMENT = `(\\*|${ELEMENTS.join('|')})`;
const DROP = new RegExp(`^(dragon-${ELEMENT}-[1-5]|(legend|fragment)-${ELEMENT})$`);

const minutes = z
  .int()
  .min(1)
  .max(7 * 24 * 60);

const drop = z.strictObject({
  asset: z.string().regex(DROP, 'Not a creature or a fragment'),
  amount: z.int().min(1).max(1000),
  weight: z.int().min(1).max(1_000_000),
});

const eggSchema = (defaults: EggType) =>
  z
    .strictObject({
      minutes: minutes.default(defaults.minutes),
      drops: z
        .array(drop)
        .max(12)
        .refine((drops) => drops.some(({ asset }) => isCreature(asset)), 'List a creature')
        .readonly()
        .default(defaults.drops),
    })
    .prefault({});

export const hatchConfigSchema = z.strictObject({
  eggs: z
    .strictObject({
      'egg-common': eggSchema({
        minutes: 10,
        drops: [
          { asset: 'dragon-*-1', amount: 1, weight: 65 },
          { asset: 'dragon-*-2', amount: 1, weight: 5 },
          { asset: 'fragment-*', amount: 6, weight: 30 },
        ],
      }),
      'egg-rare': eggSchema({
        minutes: 3 * 60,
        drops: [
          { asset: 'dragon-*-2', amount: 1, weight: 60 },
          { asset: 'dragon-*-3', amount: 1, weight: 15 },
          { asset: 'fragment-*', amount: 20, weight: 25 },
        ],
      }),
      'egg-epic': eggSchema({
        minutes: 8 * 60,
        drops: [
          { asset: 'dragon-*-3', amount: 1, weight: 65 },
          { asset: 'dragon-*-4', amount: 1, weight: 20 },
          { asset: 'fragment-*', amount: 60, weight: 15 },
        ],
      }),
    })
    .prefault({}),
  /** What a player's first egg takes, whatever its type. */
  firstMinutes: minutes.default(1),
  /** The fragments that come with its dragon: enough for a first evolution. */
  firstFragments: z.int().min(0).max(1000).default(6),
  /** For each slot, the stages won that open it. */
  slots: z.array(z.int().min(0).max(200)).min(1).max(MAX_SLOTS).default([0, 2, 10, 25]),
  haste: z
    .strictObject({
      goldPerHour: z.int().min(1).max(100_000).default(120),
      gemsPerHour: z.int().min(1).max(1000).default(4),
      hourglassMinutes: minutes.default(60),
      videoMinutes: minutes.default(30),
    })
    .prefault({}),
  finds: z
    .strictObject({
      every: z.int().min(1).max(200).default(5),
      firstWin: goodsSchema.default({ 'egg-common': 1 }),
      boss: goodsSchema.default({ 'egg-rare': 1 }),
      daily: z
        .array(goodsSchema)
        .max(20)
        .default([
          { 'egg-common': 1 },
          {},
          { 'egg-common': 1 },
          { hourglass: 1 },
          { 'egg-rare': 1 },
        ]),
      fragments: z.int().min(0).max(1000).default(2),
    })
    .prefault({}),
});

export type HatchConfig = z.infer<typeof hatchConfigSchema>;

const slot = z
  .int()
  .min(0)
  .max(MAX_SLOTS - 1);

export const hatchCommands = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('hatch.start'), slot, egg: z.enum(EGGS) }),
  z.strictObject({
    type: z.literal('hatch.speed-up'),
    slot,
    by: z.enum(HASTES),
    /** As it was shown, and so the most that is charged. An hourglass or a video is 1. */
    price: z.int().min(1),
  }),
  z.strictObject({ type: z.literal('hatch.open'), slot }),
]);

export type HatchCommand = z.infer<typeof hatchCommands>;

export interface HatchResults {
  /** What was charged. */
  'hatch.speed-up': Goods;
  'hatch.open': Hatched;
}
