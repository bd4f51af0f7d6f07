export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** Days since 1970. Each starts at 00:00 UTC. */
export const dayNumber = (now: number): number => Math.floor(now / DAY_MS);

export const nextMidnight = (now: number): number => (dayNumber(now) + 1) * DAY_MS;
