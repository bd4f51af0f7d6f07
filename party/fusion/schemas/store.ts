import { z } from 'zod';
import type { Goods } from '../rules/goods.ts';
import type { Product } from '../rules/store/product.ts';
import { goodsSchema } from './goods.ts';

const MAX_PRODUCTS = 24;

export const skuSchema = z.string().regex(/^[a-z][a-z0-9-]{0,31}$/, 'Not the id of a product');
export const priceSchema = z.int().min(1).max(1_000_000);
export const contentsSchema = goodsSchema.refine(
  (goods) => Object.keys(goods).length > 0,
  'It must hold something',
);
export const hasUniqueSkus = (all: readonly { sku: string }[]): boolean =>
  new Set(all.map(({ sku }) => sku)).size === all.length;

const currency = z.enum(['vira', 'gems']);

const pack = (asset: string, amount: number, price: number): Product => ({
  sku: `${asset}-${amount}`,
  currency: asset === 'gems' ? 'vira' : 'gems',
  price,
  goods: { [asset]: amount },
});

const DEFAULT_PRODUCTS = [
  pack('gems', 40, 200),
  pack('gems', 110, 500),
  pack('gems', 260, 1100),
  pack('gems', 600, 2400),
  pack('gold', 400, 10),
  pack('gold', 1800, 40),
  pack('gold', 5000, 100),
  pack('revive', 3, 20),
  pack('shuffle', 5, 9),
  pack('remix', 5, 13),
  pack('undo', 5, 8),
  pack('hint', 10, 7),
  pack('turbo', 3, 30),
  pack('hourglass', 3, 12),
];

// Value flows one way, from $VIRA to gems to the rest, so no round of purchases can gain.
const productSchema = z
  .strictObject({ sku: skuSchema, currency, price: priceSchema, goods: contentsSchema })
  .refine((it) => !(it.currency in it.goods), 'Gems cannot buy gems');

export const storeConfigSchema = z.strictObject({
  products: z
    .array(productSchema)
    .max(MAX_PRODUCTS)
    .refine(hasUniqueSkus, 'Give each product its own sku')
    .default(DEFAULT_PRODUCTS),
});

export type StoreConfig = z.infer<typeof storeConfigSchema>;

export const storeCommands = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('store.buy'),
    sku: skuSchema,
    currency,
    price: priceSchema,
    goods: goodsSchema.optional().describe('The contents that were shown'),
  }),
]);

export type StoreCommand = z.infer<typeof storeCommands>;

export interface StoreResults {
  'store.buy': { goods: Goods };
}
