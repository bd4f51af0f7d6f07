import type { XpEvent, XpRevised } from '../../pass/rules/pass.ts';
import type { Rating } from './ladder/scale.ts';
import type { BotLevel } from './match.ts';
import type { Award } from './prize.ts';
import type { Settlement } from './settlement.ts';

/** What the player's other slices hear, once, when a match of theirs is over. */
export interface MatchSettled extends Pick<
  Settlement,
  'seat' | 'revision' | 'queue' | 'kind' | 'result' | 'score'
> {
  readonly type: 'match.settled';
  readonly matchId: string;
  readonly bot?: BotLevel;
  /** As it stood when the match opened. */
  readonly rivalRating?: Rating;
  /** False for a private or void match, and past the day's limit for the same two players. */
  readonly counts: boolean;
  /** The prize. */
  readonly vira: number;
}

/** What they hear, once, for each ruling that comes after that. */
export interface MatchRevised extends Omit<MatchSettled, 'type'> {
  readonly type: 'match.revised';
  readonly settledAt: number;
  readonly previous: Pick<MatchSettled, 'result' | 'counts'>;
}

/** Giving up earns nothing, or losing quickly would be the best way to climb. */
const XP = {
  rated: { win: 100, draw: 50, loss: 50 },
  bot: { win: 50, draw: 25, loss: 25 },
} as const;

const xpFor = ({ counts, kind, result }: MatchSettled): number =>
  !counts || kind === 'private' || result === 'quit' || result === 'void' ? 0 : XP[kind][result];

export function settledOf(
  matchId: string,
  { seat, revision, queue, kind, result, score, bot, rival }: Settlement,
  { counts, prize }: Award,
): MatchSettled {
  return {
    type: 'match.settled',
    matchId,
    seat,
    revision,
    queue,
    kind,
    result,
    score,
    ...(bot && { bot }),
    ...(rival?.rating && { rivalRating: rival.rating }),
    counts,
    vira: prize.vira,
  };
}

export function settledEvents(settled: MatchSettled): (MatchSettled | XpEvent)[] {
  const amount = xpFor(settled);
  return amount ? [settled, { type: 'pass.xp', game: 'arena', amount }] : [settled];
}

export const revisedEvents = (
  settled: MatchSettled,
  previous: MatchRevised['previous'],
  settledAt: number,
): [MatchRevised, XpRevised] => [
  { ...settled, type: 'match.revised', previous, settledAt },
  { type: 'pass.xp-revised', game: 'arena', amount: xpFor(settled), earnedAt: settledAt },
];
