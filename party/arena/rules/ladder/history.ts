import type { MatchSettled } from '../settled.ts';

/** In the whole points that players see, so that `rating - delta` is what they saw before. */
export interface RatingChange {
  readonly rating: number;
  readonly delta: number;
  readonly isProvisional: boolean;
}

/** A line of a player's history. It says nothing of who a human rival was. */
export interface PastMatch extends Pick<
  MatchSettled,
  'matchId' | 'queue' | 'kind' | 'result' | 'score' | 'bot'
> {
  /** Present if the result was forced. This line then replaces every earlier one of its match. */
  readonly revision?: number;
  /** Null if the match left the rating alone. */
  readonly change: RatingChange | null;
}

/** Newest first. `next` is the cursor of the older page, if there is one. */
export interface HistoryPage {
  matches: (PastMatch & { at: number })[];
  next?: string;
}
