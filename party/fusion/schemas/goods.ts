import { z } from 'zod';
import type { Goods } from '../rules/goods.ts';

const MAX_KINDS = 12;

const asset = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,31}$/, 'Not the id of a currency or an item')
  .refine((id) => id !== 'vira', 'Dragon Fusion neither gives nor takes $VIRA here');

export const goodsSchema: z.ZodType<Goods, Goods> = z
  .record(asset, z.int().min(1).max(1_000_000))
  .refine((goods) => Object.keys(goods).length <= MAX_KINDS, `At most ${MAX_KINDS} kinds of goods`);
