import { z } from 'zod';
import { CALENDAR_DAYS } from '../rules/daily/calendar.ts';
import type { Goods } from '../rules/goods.ts';
import { goodsSchema } from './goods.ts';

const DAYS: Goods[] = [
  { gold: 100 },
  { energy: 20, hint: 2 },
  { gems: 5 },
  { 'egg-common': 1, hourglass: 1 },
  { gold: 300, revive: 1 },
  { gems: 10, hourglass: 2 },
  { 'egg-epic': 1, gems: 20, gold: 500 },
];

export const dailyConfigSchema = z.strictObject({
  days: z.array(goodsSchema).length(CALENDAR_DAYS).default(DAYS),
});

export type DailyConfig = z.infer<typeof dailyConfigSchema>;

export const dailyCommands = z.discriminatedUnion('type', [
  z.object({ type: z.literal('daily.claim') }),
]);

export type DailyCommand = z.infer<typeof dailyCommands>;

export interface DailyResults {
  'daily.claim': { day: number; streak: number; goods: Goods };
}
