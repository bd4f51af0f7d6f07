import { DAY_MS } from '../../platform/rules/time.ts';
import { seasonAt } from '../../seasons/rules/calendar.ts';
import { TRACKS, type Pass, type Reward, type Tier, type Track } from './pass.ts';
import { merged } from './payout.ts';

/** How far a player is in one game's pass. */
export interface Progress {
  season: number;
  /** As they were when the player began the season, so nothing earned or paid for can change. */
  tiers: readonly Tier[];
  xp: number;
  /** The day of the season that `xpToday` is for. Like seasons, days turn at 00:00 UTC. */
  day: number;
  xpToday: number;
  isPaid: boolean;
  /** The numbers of the tiers, from 1. */
  claimed: Record<Track, readonly number[]>;
  /** What past seasons left unclaimed. It does not expire. */
  leftovers: readonly Reward[];
}

/** Where a reward is in a pass. */
export interface Place {
  tier: number;
  track: Track;
}

/** `reserved` is reached, but on a paid track that has not been bought. */
export type Status = 'ahead' | 'reserved' | 'claimable' | 'claimed';

export type Offer = Place & Reward & { status: Status };

/** Every reward of the season, in order. */
export function offersOf({ tiers, xp, isPaid, claimed }: Progress): Offer[] {
  const statusOf = (needed: number, { tier, track }: Place): Status => {
    if (claimed[track].includes(tier)) return 'claimed';
    if (xp < needed) return 'ahead';
    return track === 'paid' && !isPaid ? 'reserved' : 'claimable';
  };
  return tiers.flatMap((rung, index) =>
    TRACKS.flatMap((track) => {
      const [reward, tier] = [rung[track], index + 1];
      return reward ? { tier, track, status: statusOf(rung.xp, { tier, track }), ...reward } : [];
    }),
  );
}

export const claimableIn = (progress: Progress): Offer[] =>
  offersOf(progress).filter(({ status }) => status === 'claimable');

/** Turns the day and the season by the clock alone, so nothing has to run when they end. */
export function progressAt(now: number, { tiers }: Pass, stored?: Progress): Progress {
  const { number: season, startsAt } = seasonAt(now);
  const day = Math.floor((now - startsAt) / DAY_MS);
  if (stored && stored.season >= season) {
    const isNewDay = stored.season === season && stored.day < day;
    return isNewDay ? { ...stored, day, xpToday: 0 } : stored;
  }
  const leftovers = stored ? merged([...stored.leftovers, ...claimableIn(stored)]) : [];
  const claimed = { free: [], paid: [] };
  return { season, tiers, xp: 0, day, xpToday: 0, isPaid: false, claimed, leftovers };
}

export function withXp(progress: Progress, amount: number, { dailyXp }: Pass): Progress {
  const gain = Math.min(amount, dailyXp - progress.xpToday);
  if (gain <= 0) return progress;
  return { ...progress, xp: progress.xp + gain, xpToday: progress.xpToday + gain };
}

export function withClaims(progress: Progress, places: readonly Place[]): Progress {
  const after = (track: Track): number[] => [
    ...progress.claimed[track],
    ...places.filter((place) => place.track === track).map(({ tier }) => tier),
  ];
  return { ...progress, claimed: { free: after('free'), paid: after('paid') } };
}

/** A past season's XP is final, and so is a reward that was claimed. */
export function withXpCorrected(
  progress: Progress,
  change: number,
  earnedAt: number,
  pass: Pass,
): Progress {
  const { season, day } = progressAt(earnedAt, pass);
  if (season !== progress.season || change === 0) return progress;
  if (day !== progress.day) return { ...progress, xp: progress.xp + change };
  if (change > 0) return withXp(progress, change, pass);
  return { ...progress, xp: progress.xp + change, xpToday: progress.xpToday + change };
}
