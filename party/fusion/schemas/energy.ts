import { z } from 'zod';
import { DAY_MS } from '../../platform/rules/time.ts';
import { DEFAULT_ENERGY as DEFAULTS, type EnergyConfig } from '../rules/energy/energy.ts';
import type { RefillCommand } from '../rules/energy/slice.ts';
import type { Goods } from '../rules/goods.ts';
import { goodsSchema } from './goods.ts';

const energy = z.int().min(0).max(1000);
const gems = z.int().min(1).max(10_000);

export const energyCommands = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('energy.refill'), price: gems }),
]) satisfies z.ZodType<RefillCommand>;

export interface EnergyResults {
  'energy.refill': Goods;
}

export const energyConfigSchema = z
  .strictObject({
    cap: energy.min(1).default(DEFAULTS.cap),
    everyMs: z.int().min(1000).max(DAY_MS).default(DEFAULTS.everyMs),
    stageCost: energy.default(DEFAULTS.stageCost),
    refillPrice: gems.default(DEFAULTS.refillPrice),
    starter: goodsSchema.default(DEFAULTS.starter),
  })
  .refine(({ cap, stageCost }) => stageCost <= cap, {
    path: ['stageCost'],
    error: 'A full bar must pay for a stage.',
  }) satisfies z.ZodType<EnergyConfig>;
