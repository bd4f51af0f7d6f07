import { VIP_CARDS } from '../../arena/rules/cards.ts';
import { COSMETICS } from '../../cosmetics/rules/wardrobe.ts';
import type { Pass } from './pass.ts';

/** What the arena's pass may give, besides boxes. */
export const ARENA_ASSETS = [...VIP_CARDS, ...COSMETICS];

/** A row is a tier: its XP, its free reward and its paid one. */
const TIERS = [
  [50, 'night-vision', 'kit-ember'],
  [150, 'ball-beach', 'super-wall'],
  [300, 'box-prize', 'night-vision'],
  [500, 'night-vision', 'back-waves'],
  [750, 'box-prize', 'golden-goal'],
  [1000, 'back-flag', 'night-vision'],
  [1300, 'night-vision', 'ball-neon'],
  [1600, 'box-prize', 'super-wall'],
  [1900, 'super-wall', 'night-vision'],
  [2200, 'box-prize', 'back-bolt'],
  [2550, 'night-vision', 'super-wall'],
  [2900, 'box-prize', 'ball-comet'],
  [3250, 'super-wall', 'night-vision'],
  [3600, 'box-prize', 'golden-goal'],
  [4000, 'kit-macaw', 'kit-panther'],
] as const;

export const ARENA_PASS: Pass = {
  price: 800,
  dailyXp: 400,
  duplicateValue: 100,
  tiers: TIERS.map(([xp, free, paid]) => ({
    xp,
    free: { asset: free, amount: 1 },
    paid: { asset: paid, amount: 1 },
  })),
};
