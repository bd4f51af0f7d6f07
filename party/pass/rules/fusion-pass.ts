import { fragmentOf } from '../../fusion/rules/goods.ts';
import { BOOSTERS } from '../../fusion/rules/intent.ts';
import { ELEMENTS } from '../../fusion/rules/piece.ts';
import type { Pass } from './pass.ts';

/** What Dragon Fusion's pass may give. */
export const FUSION_ASSETS = [
  ...['gold', 'gems', 'energy', 'hourglass', 'egg-common', 'egg-rare', 'egg-epic'],
  ...BOOSTERS,
  ...ELEMENTS.map(fragmentOf),
];

/** A row is a tier: its XP, then its free reward and its paid one, each with its amount. */
const TIERS = [
  [60, 'gold', 100, 'gems', 20],
  [200, 'egg-common', 1, 'fragment-fire', 10],
  [400, 'energy', 20, 'hourglass', 3],
  [700, 'hourglass', 1, 'gold', 800],
  [1000, 'egg-rare', 1, 'fragment-water', 10],
  [1400, 'gems', 5, 'revive', 3],
  [1800, 'gold', 200, 'fragment-earth', 10],
  [2250, 'egg-common', 1, 'gems', 30],
  [2700, 'revive', 1, 'fragment-air', 10],
  [3200, 'egg-rare', 1, 'turbo', 3],
  [3700, 'gems', 10, 'fragment-light', 10],
  [4250, 'hourglass', 2, 'gold', 2000],
  [4800, 'gold', 400, 'fragment-shadow', 10],
  [5400, 'turbo', 1, 'hourglass', 6],
  [6000, 'egg-epic', 1, 'gems', 80],
] as const;

export const FUSION_PASS: Pass = {
  price: 800,
  dailyXp: 400,
  duplicateValue: 100,
  tiers: TIERS.map(([xp, free, freeAmount, paid, paidAmount]) => ({
    xp,
    free: { asset: free, amount: freeAmount },
    paid: { asset: paid, amount: paidAmount },
  })),
};
