import { z } from 'zod';
import type { Goods } from '../rules/goods.ts';
import { goodsSchema } from './goods.ts';
import { contentsSchema, hasUniqueSkus, priceSchema, skuSchema } from './store.ts';

const MAX_DEALS = 12;
const MONTH_MINUTES = 30 * 24 * 60;
/** A newcomer plays two stages in peace, whatever the partner would like. */
const FIRST_STAGE = 3;

const minutes = z.int().min(1).max(MONTH_MINUTES);
const fromStage = z.int().min(FIRST_STAGE).default(FIRST_STAGE);

const dealSchema = z.strictObject({
  sku: skuSchema.refine((sku) => sku !== 'starter', "That is the starter pack's sku"),
  price: priceSchema,
  goods: contentsSchema,
  /** For a player who has reached this stage, */
  fromStage,
  /** has lost this many runs in a row, */
  defeats: z.int().min(0).max(20).default(0),
  /** and holds less than each of these. */
  lacks: goodsSchema.default({}),
});

export type Deal = z.infer<typeof dealSchema>;

const DEFAULT_DEALS: z.input<typeof dealSchema>[] = [
  { sku: 'comeback', defeats: 2, price: 200, goods: { revive: 6, shuffle: 5, remix: 5, hint: 10 } },
  { sku: 'second-wind', lacks: { energy: 5 }, price: 200, goods: { energy: 35, gems: 60 } },
  { sku: 'jewels', lacks: { gems: 8 }, price: 300, goods: { gems: 100, gold: 600 } },
  { sku: 'hoard', lacks: { gold: 100 }, price: 300, goods: { gold: 5000, gems: 20 } },
  { sku: 'breeder', fromStage: 15, price: 500, goods: { gems: 100, gold: 3000, hourglass: 10 } },
];

export const offerConfigSchema = z.strictObject({
  starter: z
    .strictObject({
      fromStage,
      minutes: minutes.default(48 * 60),
      price: priceSchema.default(500),
      goods: contentsSchema.default({ gems: 120, gold: 3000, revive: 3, hourglass: 3 }),
    })
    .nullable()
    .prefault({}),
  flash: z
    .strictObject({
      minutes: minutes.default(120),
      /** From the end of one flash offer to the start of another. */
      restMinutes: minutes.default(20 * 60),
      /** The same, for the same deal. */
      repeatDays: z.int().min(1).max(365).default(7),
      /** The first that fits the player is chosen. */
      deals: z
        .array(dealSchema)
        .max(MAX_DEALS)
        .refine(hasUniqueSkus, 'Give each deal its own sku')
        .prefault(DEFAULT_DEALS),
    })
    .prefault({}),
  /** How often an offer may appear unasked. */
  exposure: z
    .strictObject({
      perDay: z.int().min(0).max(10).default(3),
      gapMinutes: minutes.default(15),
      refusalMinutes: minutes.default(24 * 60),
    })
    .prefault({}),
});

export type OfferConfig = z.infer<typeof offerConfigSchema>;

export const offerCommands = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('offer.buy'), sku: skuSchema, price: priceSchema }),
  z.strictObject({ type: z.literal('offer.show'), sku: skuSchema }),
  z.strictObject({ type: z.literal('offer.decline') }),
]);

export type OfferCommand = z.infer<typeof offerCommands>;

export interface OfferResults {
  'offer.buy': { goods: Goods };
}
