import { seasonNumbered } from '../../seasons/rules/calendar.ts';
import type { Pass, Reward } from './pass.ts';
import { claimableIn, offersOf, type Offer, type Progress } from './progress.ts';

export interface PassView extends Omit<Pass, 'tiers'> {
  season: number;
  endsAt: number;
  xp: number;
  xpToday: number;
  /** The highest that is reached, or 0. */
  tier: number;
  /** The XP that each tier takes. */
  thresholds: number[];
  isPaid: boolean;
  offers: Offer[];
  leftovers: readonly Reward[];
  /** How many rewards wait to be claimed, with the leftovers. */
  claimable: number;
}

export function viewOf(progress: Progress, { price, dailyXp, duplicateValue }: Pass): PassView {
  const { season, xp, xpToday, isPaid, leftovers } = progress;
  const thresholds = progress.tiers.map((tier) => tier.xp);
  return {
    season,
    endsAt: seasonNumbered(season).endsAt,
    price,
    dailyXp,
    duplicateValue,
    xp,
    xpToday,
    tier: thresholds.filter((needed) => needed <= xp).length,
    thresholds,
    isPaid,
    offers: offersOf(progress),
    leftovers,
    claimable: claimableIn(progress).length + leftovers.length,
  };
}
