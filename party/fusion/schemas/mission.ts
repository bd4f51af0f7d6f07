import { z } from 'zod';
import { sumOf } from '../rules/goods.ts';
import type { Haul } from '../rules/mission/day.ts';
import { isAlwaysPossible } from '../rules/mission/draw.ts';
import { MISSION_KINDS, type Task } from '../rules/mission/mission.ts';
import { goodsSchema } from './goods.ts';

/** So that everything kept from past days is paid in one write. */
const MAX_ASSETS = 20;

const POOL: Task[] = [
  { kind: 'win', target: 3, reward: { 'egg-common': 1 }, xp: 50 },
  { kind: 'stars', target: 6, reward: { gems: 3 }, xp: 50 },
  { kind: 'score', target: 25_000, reward: { gold: 120 }, xp: 50 },
  { kind: 'clear', target: 300, reward: { gold: 100 }, xp: 50 },
  { kind: 'fuse', target: 10, reward: { hourglass: 1 }, xp: 50 },
  { kind: 'chest', target: 1, reward: { energy: 10 }, xp: 50 },
  { kind: 'collect', target: 80, reward: { gold: 120 }, xp: 50 },
  { kind: 'cascade', target: 2, reward: { shuffle: 1 }, xp: 50 },
  { kind: 'ice', target: 20, reward: { gems: 2 }, xp: 50 },
  { kind: 'rocks', target: 8, reward: { remix: 1 }, xp: 50 },
  { kind: 'rescue', target: 2, reward: { revive: 1 }, xp: 50 },
  { kind: 'hatch', target: 1, reward: { hourglass: 1 }, xp: 50 },
];

const kind = z.enum(MISSION_KINDS);
const xp = z.int().min(0).max(10_000);

const task = z.strictObject({
  kind,
  target: z.int().min(1).max(1_000_000),
  reward: goodsSchema.refine((goods) => Object.keys(goods).length > 0, 'A mission gives something'),
  xp: xp.default(50),
});

export const missionConfigSchema = z.strictObject({
  perDay: z.int().min(1).max(6).default(4),
  pool: z
    .array(task)
    .max(40)
    .refine((pool) => pool.some(isAlwaysPossible), 'A new player could do none of these missions')
    .refine(
      (pool) => Object.keys(sumOf(pool.map(({ reward }) => reward))).length <= MAX_ASSETS,
      `At most ${MAX_ASSETS} kinds of goods in all`,
    )
    .default(POOL),
  /** The pass's XP for each of the day's first `xpWins` victories. */
  winXp: xp.default(20),
  xpWins: z.int().min(0).max(1000).default(10),
});

export type MissionConfig = z.infer<typeof missionConfigSchema>;

export const missionCommands = z.discriminatedUnion('type', [
  /** `day` is the one that the player saw. */
  z.object({ type: z.literal('mission.claim'), day: z.int().min(0), kind }),
  z.object({ type: z.literal('mission.claim-all') }),
  z.object({ type: z.literal('mission.refresh') }),
]);

export type MissionCommand = z.infer<typeof missionCommands>;

export interface MissionResults {
  'mission.claim': Haul;
  'mission.claim-all': Haul;
}
