/** A Glicko-2 rating: an estimate of skill, how unsure it is, and how erratic the player is. */
export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export const MOST_DEVIATION = 350;
const PROVISIONAL_DEVIATION = 110;

export const NEW_RATING: Rating = { rating: 1500, deviation: MOST_DEVIATION, volatility: 0.06 };

export const isProvisional = ({ deviation }: Rating): boolean => deviation > PROVISIONAL_DEVIATION;

/**
 * The rating that the player has proved: the low end of its 95% interval. A newcomer's lucky win
 * raises the estimate a lot and proves little. Whoever played has at least one point.
 */
export const seasonScore = ({ rating, deviation }: Rating): number =>
  Math.max(1, Math.round(rating - 2 * deviation));
