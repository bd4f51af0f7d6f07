import { DAY_MS, dayNumber } from '../../platform/rules/time.ts';

/** 1970 began on a Thursday. */
const DAYS_SINCE_MONDAY = 3;

/** Each week starts on Monday at 00:00 UTC. */
export const weekNumber = (now: number): number =>
  Math.floor((dayNumber(now) + DAYS_SINCE_MONDAY) / 7);

export const weekEnd = (now: number): number =>
  ((weekNumber(now) + 1) * 7 - DAYS_SINCE_MONDAY) * DAY_MS;
