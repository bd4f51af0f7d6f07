import canonicalize from 'canonicalize';
import { seasonAt } from '../../../seasons/rules/calendar.ts';
import type { MatchSettled } from '../settled.ts';
import { afterIdle, rate, RATING_FLOOR } from './rating.ts';
import { amended, EMPTY_RECORD, recorded, type Finish, type MatchRecord } from './record.ts';
import { NEW_RATING, type Rating } from './scale.ts';

/** A player's place in one queue. */
export interface Rung {
  readonly rating: Rating;
  readonly ratedAt: number | null;
  readonly record: MatchRecord;
  /** The latest season with a rated match, and how many it has had. */
  readonly season: { readonly number: number; readonly matches: number };
}

export type Bout = Pick<MatchSettled, 'kind' | 'result' | 'score' | 'counts' | 'rivalRating'>;

export const FIRST_RUNG: Rung = {
  rating: NEW_RATING,
  ratedAt: null,
  record: EMPTY_RECORD,
  season: { number: 0, matches: 0 },
};

const POINTS: Record<Finish, number> = { win: 1, draw: 0.5, loss: 0, quit: 0 };

export const ratingAt = ({ rating, ratedAt }: Rung, now: number): Rating =>
  afterIdle(rating, now - (ratedAt ?? now));

export const matchesInSeason = ({ season }: Rung, number: number): number =>
  season.number === number ? season.matches : 0;

/** The very same rung, if the match does not move a rating. */
export function climbed(before: Rung, bout: Bout, at: number): Rung {
  const { kind, result, score, counts, rivalRating: rival } = bout;
  if (kind !== 'rated' || !counts || !rival || result === 'void') return before;
  const { number } = seasonAt(at);
  return {
    rating: rate(ratingAt(before, at), [{ rival, points: POINTS[result] }]),
    ratedAt: at,
    record: recorded(before.record, result, score),
    season: { number, matches: matchesInSeason(before, number) + 1 },
  };
}

export const isSame = (a: unknown, b: unknown): boolean => canonicalize(a) === canonicalize(b);

/**
 * A match that left the rung as `was` should have left it as `is`. Later matches are not rated
 * again, since their rivals' ratings would have to follow: only the points change hands.
 */
export function corrected(now: Rung, was: Rung, is: Rung, at: number): Rung {
  if (isSame(now, was)) return is;
  const { number } = seasonAt(at);
  const points = Math.max(RATING_FLOOR, now.rating.rating + is.rating.rating - was.rating.rating);
  const added = matchesInSeason(is, number) - matchesInSeason(was, number);
  return {
    ...now,
    rating: { ...now.rating, rating: points },
    record: amended(now.record, was.record, is.record),
    season:
      now.season.number > number
        ? now.season
        : { number, matches: matchesInSeason(now, number) + added },
  };
}
