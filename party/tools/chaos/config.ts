import { DEFAULT_CAMPAIGN } from '../../fusion/rules/campaign/config.ts';
import { ELEMENTS } from '../../fusion/rules/piece.ts';

/** A turn's clock, and the grace for a player who dropped. */
export const CLOCK_MS = 4000;

export const PACK = { id: 'pile', centavos: 990, vira: 1100 };
export const VIP_PRICE = 50;
export const BOOSTER_GOLD = 7;
export const STAGE_ENERGY = 5;
export const FRAGMENT = 'fragment-fire';
export const PRIZES = { win: 30, loss: 5 };

/** A victory pays the same whatever came before, so its log alone says what is due. */
export const PAYOUT = {
  ...DEFAULT_CAMPAIGN.payout,
  replayPercent: 100,
  firstWin: {},
  firstThreeStars: {},
};

const booster = { price: { gold: BOOSTER_GOLD }, cooldownMs: 0 };

const STAGE = {
  id: 1,
  layout: Array<string>(7).fill('.......'),
  elements: ELEMENTS,
  moves: 6,
  goals: [{ type: 'score', target: 600 }],
  starScores: [900, 1500],
  kit: 'b',
};

/** The partner's configuration: short games and short clocks, so that many end between kills. */
export const CONFIG = {
  wallet: {
    welcome: 1000,
    prices: { 'night-vision': VIP_PRICE, 'super-wall': VIP_PRICE, 'golden-goal': VIP_PRICE },
  },
  pix: { packs: [PACK] },
  clan: { weeklyGoal: 2 },
  arena: {
    kicksEach: 3,
    suddenDeathPairs: 2,
    decisionMs: CLOCK_MS,
    graceMs: CLOCK_MS,
    revealMs: 0,
    prizes: { classic: PRIZES },
  },
  fusion: {
    stages: [STAGE],
    campaign: { payout: PAYOUT },
    energy: { stageCost: STAGE_ENERGY },
    booster: { undo: booster, hint: booster, remix: booster },
    daily: { days: Array<object>(7).fill({ gold: 100, [FRAGMENT]: 10 }) },
    mission: { pool: [{ kind: 'clear', target: 3, reward: { gems: 2 } }] },
  },
};
