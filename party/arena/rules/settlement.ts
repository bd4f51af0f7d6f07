import type { PrizeTable, Queue } from './config.ts';
import type { Outcome } from './events.ts';
import type { Rating } from './ladder/scale.ts';
import type { BotLevel, Match, MatchKind } from './match.ts';
import { revisionOf } from './ruling.ts';
import { goalsOf } from './score.ts';
import { other, type Seat } from './seat.ts';
import { unusedGrants } from './vip.ts';

/** `quit` is a loss by resignation or forfeit. */
export const RESULTS = ['win', 'loss', 'quit', 'draw', 'void'] as const;

/** What a player's room learns of a human opponent, which is not who they are. */
export interface Rival {
  /** The same whenever these two meet. */
  readonly pair: string;
  readonly bothSignedIn: boolean;
  readonly rating?: Rating;
}

/** A match's last word to one player, unless a ruling revises it. */
export interface Settlement {
  readonly seat: Seat;
  /** How many rulings the match has had: 0 for a result that was played. */
  readonly revision: number;
  readonly result: (typeof RESULTS)[number];
  readonly score: { readonly you: number; readonly opponent: number };
  readonly kind: MatchKind;
  readonly queue: Queue;
  readonly prizes: PrizeTable;
  /** Null against a bot. */
  readonly rival: Rival | null;
  readonly bot: BotLevel | null;
  /**
   * The keys of the grants that were used up. Every other grant goes back, so one that is still on
   * its way to the match needs no answer of its own.
   */
  readonly spent: string[];
}

/** The part of a settlement that a ruling can change. */
export type Revision = Pick<Settlement, 'revision' | 'result' | 'spent'>;

function resultOf({ reason, winner }: Outcome, seat: Seat): Settlement['result'] {
  if (winner === null) return reason;
  if (winner === seat) return 'win';
  return reason === 'goals' || reason === 'ruling' ? 'loss' : 'quit';
}

export function settlementOf(
  match: Match,
  outcome: Outcome,
  seat: Seat,
  rival: Rival | null,
): Settlement {
  const unused = unusedGrants(match, seat);
  const spent = match.players[seat].grants.filter((grant) => !unused.includes(grant));
  return {
    seat,
    revision: revisionOf(outcome),
    result: resultOf(outcome, seat),
    score: { you: goalsOf(match.history, seat), opponent: goalsOf(match.history, other(seat)) },
    kind: match.kind,
    queue: match.queue,
    prizes: match.config.prizes,
    rival,
    bot: match.players[other(seat)].bot,
    spent: spent.map(({ key }) => key),
  };
}
