import type { Goods } from '../goods.ts';

export const CHEST_TIERS = ['wood', 'silver', 'gold'] as const;

export interface ChestPrize {
  readonly tier: (typeof CHEST_TIERS)[number];
  readonly goods: Goods;
}

export interface PayoutConfig {
  /** Gold for meeting the goals, and how much more for each stage further on. */
  readonly goal: number;
  readonly goalPerStage: number;
  /** The points that are worth one gold, and the most gold that points can earn. */
  readonly pointsPerGold: number;
  readonly maxScoreGold: number;
  /** Gold for each star. */
  readonly star: number;
  /** How much of all that a stage pays once it has been won. */
  readonly replayPercent: number;
  /** Each is paid once a stage. A boss pays `firstBossWin` in place of `firstWin`. */
  readonly firstWin: Goods;
  readonly firstBossWin: Goods;
  readonly firstThreeStars: Goods;
  /** In gems. */
  readonly doublePrice: number;
}

/** All but `creatureGates` is a rate, so it fits a campaign of any length. */
export interface CampaignConfig {
  readonly stagesPerWorld: number;
  /** A star gate stands after this many stages, again and again. */
  readonly gateEvery: number;
  /** A gate asks for this percentage of the stars that lie before it. */
  readonly gatePercent: number;
  /** A boss asks for this percentage of the stars that lie before it in its own world. */
  readonly bossPercent: number;
  /** By stage: how many creatures must have been discovered to open it. */
  readonly creatureGates: Readonly<Record<number, number>>;
  readonly chestEvery: number;
  /** What the route's chests hold, in turn. */
  readonly chests: readonly ChestPrize[];
  readonly payout: PayoutConfig;
}

export const DEFAULT_CAMPAIGN: CampaignConfig = {
  stagesPerWorld: 20,
  gateEvery: 5,
  // A decent player averages two stars of three, so these send them back only after a poor stretch.
  gatePercent: 56,
  bossPercent: 60,
  // These set the campaign's length: stars alone let a player through in about a week.
  creatureGates: { 20: 8, 26: 14, 30: 17, 36: 20, 40: 22, 46: 24, 50: 26, 56: 28, 60: 29 },
  chestEvery: 5,
  chests: [
    { tier: 'wood', goods: { gold: 150, energy: 10, shuffle: 1, 'egg-common': 1 } },
    { tier: 'silver', goods: { gold: 300, gems: 5, revive: 1, hint: 2, 'egg-rare': 1 } },
    { tier: 'wood', goods: { gold: 200, energy: 10, remix: 1, undo: 1, hourglass: 2 } },
    { tier: 'gold', goods: { gold: 600, gems: 15, energy: 20, turbo: 1, 'egg-epic': 1 } },
  ],
  payout: {
    goal: 30,
    goalPerStage: 1,
    pointsPerGold: 250,
    maxScoreGold: 80,
    star: 10,
    replayPercent: 50,
    firstWin: { gold: 40 },
    firstBossWin: { gold: 200, gems: 5 },
    firstThreeStars: { gems: 1 },
    doublePrice: 3,
  },
};
