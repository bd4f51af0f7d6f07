import { dayNumber } from '../../../platform/rules/time.ts';

export const CALENDAR_DAYS = 7;

export interface DailyReward {
  /** In days since 1970, UTC. */
  lastClaimDay: number | null;
  /** The days claimed in a row, up to `lastClaimDay`. It counts on past the calendar's end. */
  streak: number;
}

export interface Calendar {
  /** Today's place, from 1. */
  day: number;
  isClaimed: boolean;
  /** As it stands: 0 once a day has been missed. */
  streak: number;
}

/** Where a player is by the clock alone, so a page left open turns the day as the server does. */
export function calendarAt({ lastClaimDay, streak }: DailyReward, now: number): Calendar {
  const gap = lastClaimDay === null ? Infinity : dayNumber(now) - lastClaimDay;
  if (gap > 1) return { day: 1, isClaimed: false, streak: 0 };
  const isClaimed = gap < 1;
  return { day: ((isClaimed ? streak - 1 : streak) % CALENDAR_DAYS) + 1, isClaimed, streak };
}
