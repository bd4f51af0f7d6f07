import type { Bracket } from './brackets.ts';
import type { Season } from './calendar.ts';

export const LADDERS = ['arena-classic', 'arena-pure', 'fusion'] as const;
export type Ladder = (typeof LADDERS)[number];

export const MAX_SCORE = 999_999_999;

/** The event by which a game sets a player's score in the present season. */
export interface ScoreEvent {
  type: 'season.score';
  ladder: Ladder;
  /** The whole score, not a change to it. It is rounded, and kept between 0 and `MAX_SCORE`. */
  score: number;
}

/** The player's only claim to a row in the present season was annulled. */
export interface WithdrawEvent {
  type: 'season.withdraw';
  ladder: Ladder;
}

export interface Row {
  /** From 1, and never shared: a tie goes to whoever reached the score first. */
  rank: number;
  /** `null` for a player who has chosen none, or was erased. */
  nickname: string | null;
  score: number;
}

export interface OwnRow extends Row {
  /** The row just above, which is the next to pass. */
  ahead: Row | null;
}

/** The answer to `GET /api/leaderboards/:ladder`. */
export interface Leaderboard {
  ladder: Ladder;
  season: Season;
  isFrozen: boolean;
  /** How many players have scored. */
  total: number;
  rows: Row[];
  /** Pass it as `after` for the next page. */
  next?: string;
  /** Whichever page this is. `null` without a token, or before one's first score. */
  you: OwnRow | null;
  brackets: Bracket[];
}

/** Where a player finished a season, and what that is worth. */
export interface Placing extends Pick<Bracket, 'tier' | 'prize'> {
  rank: number;
  total: number;
  score: number;
}

/** One ladder in one season. Each has a room. */
export interface Board {
  ladder: Ladder;
  season: number;
}

export const seasonRoom = (partner: string, { ladder, season }: Board): string =>
  `${partner}.${ladder}-${season}`;
