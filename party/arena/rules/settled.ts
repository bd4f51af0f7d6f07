import type { Queue } from './config.ts';
import type { Rating } from './ladder/scale.ts';
import type { BotLevel, MatchKind } from './match.ts';
import type { Settlement } from './settlement.ts';

/** What the player's other slices hear, once, when a match of theirs is over. */
export interface MatchSettled {
  readonly type: 'match.settled';
  readonly matchId: string;
  readonly queue: Queue;
  readonly kind: MatchKind;
  readonly result: Settlement['result'];
  readonly score: Settlement['score'];
  readonly bot?: BotLevel;
  /** As it stood when the match opened. */
  readonly rivalRating?: Rating;
  /** False for a private or void match, and past the day's limit for the same two players. */
  readonly counts: boolean;
}

export interface PassXp {
  readonly type: 'pass.xp';
  readonly game: 'arena';
  readonly amount: number;
}

/** Giving up earns nothing, or losing quickly would be the best way to climb. */
const XP = {
  rated: { win: 100, draw: 50, loss: 50 },
  bot: { win: 50, draw: 25, loss: 25 },
} as const;

export function settledEvents(
  matchId: string,
  { queue, kind, result, score, bot, rival }: Settlement,
  counts: boolean,
): (MatchSettled | PassXp)[] {
  const settled: MatchSettled = {
    type: 'match.settled',
    matchId,
    queue,
    kind,
    result,
    score,
    ...(bot && { bot }),
    ...(rival?.rating && { rivalRating: rival.rating }),
    counts,
  };
  if (!counts || kind === 'private' || result === 'quit' || result === 'void') return [settled];
  return [settled, { type: 'pass.xp', game: 'arena', amount: XP[kind][result] }];
}
