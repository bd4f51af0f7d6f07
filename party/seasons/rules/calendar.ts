export interface Season {
  /** From 1. */
  number: number;
  startsAt: number;
  /** The first instant of the next season. */
  endsAt: number;
}

export const SEASON_MS = 28 * 24 * 60 * 60 * 1000;

/** A Monday at 00:00 UTC, when every game's day begins. In Brasília that is Sunday at 21:00. */
const EPOCH = Date.UTC(2025, 11, 29);

export function seasonNumbered(number: number): Season {
  const startsAt = EPOCH + (number - 1) * SEASON_MS;
  return { number, startsAt, endsAt: startsAt + SEASON_MS };
}

/** Seasons follow from the clock alone, so nothing has to open one. */
export const seasonAt = (instant: number): Season =>
  seasonNumbered(Math.max(1, Math.floor((instant - EPOCH) / SEASON_MS) + 1));
