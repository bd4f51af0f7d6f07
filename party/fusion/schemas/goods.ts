import { z } from 'zod';
import type { Goods } from '../rules/goods.ts';

const MAX_KINDS = 12;

const asset = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,31}$/, 'Not the id of a currency or an item')
  // A box can hold $VIRA, which buys gems, which would buy the box again.
  .refine((id) => !/^(vira$|box-)/.test(id), 'Dragon Fusion gives neither $VIRA nor boxes');

export const goodsSchema: z.ZodType<Goods, Goods> = z
  .record(asset, z.int().min(1).max(1_000_000))
  .refine((goods) => Object.keys(goods).length <= MAX_KINDS, `At most ${MAX_KINDS} kinds of goods`);
