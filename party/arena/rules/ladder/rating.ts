import glicko2 from 'glicko2-lite';
import { MOST_DEVIATION, type Rating } from './scale.ts';

/** One result: 1 for a win, 0.5 for a draw and 0 for a loss. */
export interface Game {
  readonly rival: Pick<Rating, 'rating' | 'deviation'>;
  readonly points: number;
}

export const RATING_FLOOR = 400;
/** Keeps the rating of someone who plays a lot able to move. */
export const LEAST_DEVIATION = 45;
/** Keeps a player who throws matches from making later ones count for more. */
const MOST_VOLATILITY = 0.1;
const TAU = 0.5;
/** Rating points in one unit of Glicko-2's own scale. */
const SCALE = 173.7178;
export const IDLE_PERIOD_MS = 86_400_000;

/** One Glicko-2 rating period. The ladder makes each match a period, so a rating moves at once. */
export function rate({ rating, deviation, volatility }: Rating, games: readonly Game[]): Rating {
  const results = games.map(({ rival, points }): [number, number, number] => [
    rival.rating,
    rival.deviation,
    points,
  ]);
  const next = glicko2(rating, deviation, volatility, results, { tau: TAU });
  return {
    rating: Math.max(RATING_FLOOR, next.rating),
    deviation: Math.min(MOST_DEVIATION, Math.max(LEAST_DEVIATION, next.rd)),
    volatility: Math.min(MOST_VOLATILITY, next.vol),
  };
}

/** Each whole day away is a period with no games, which the library has no call for. */
export function afterIdle(before: Rating, idleMs: number): Rating {
  const periods = Math.floor(idleMs / IDLE_PERIOD_MS);
  if (periods < 1) return before;
  const grown = Math.hypot(before.deviation, Math.sqrt(periods) * before.volatility * SCALE);
  return { ...before, deviation: Math.min(MOST_DEVIATION, grown) };
}
