import type { Chance } from '../../platform/rules/chance.ts';
import type { Hand, KickCard, VipCard } from './cards.ts';
import type { ArenaConfig, Queue } from './config.ts';
import type { MatchEvent, Outcome, Reveal } from './events.ts';
import { both, type Both, type Seat } from './seat.ts';

/** Raised whenever the same log would no longer replay to the same match. */
export const RULES_VERSION = 1;

export const BOT_LEVELS = ['random', 'counter', 'equilibrium'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** Only a `rated` match moves a rating, and a `private` one pays nothing. */
export const MATCH_KINDS = ['rated', 'private', 'bot'] as const;
export type MatchKind = (typeof MATCH_KINDS)[number];

/** The first line of a match's log. */
export interface Opening {
  readonly type: 'open';
  readonly rules: number;
  readonly kind: MatchKind;
  readonly queue: Queue;
  readonly config: ArenaConfig;
  readonly bots: Both<BotLevel | null>;
  readonly firstKicker: Seat;
}

/** A VIP card that was paid for elsewhere. The key tells a repeated delivery from a second card. */
export interface Grant {
  readonly key: string;
  readonly card: VipCard;
}

export interface Absence {
  readonly since: number;
  /** The opponent was there at some point since, so this seat is to blame if nobody returns. */
  readonly first: boolean;
}

export interface Player {
  readonly bot: BotLevel | null;
  readonly hand: Hand;
  readonly absence: Absence | null;
  readonly departures: number;
  readonly missed: number;
  readonly autoUse: boolean;
  readonly grants: readonly Grant[];
}

/** A kick that awaits its defence. */
export interface FaceDown {
  readonly card: KickCard;
  readonly salt: string;
  readonly auto: boolean;
  readonly seen: boolean;
}

export interface Clock {
  readonly startsAt: number;
  readonly endsAt: number;
  /** How much longer absences may pause this decision. */
  readonly pauseLeftMs: number;
  /** What Visão Noturna added. It is kept apart because the kicker must not see it. */
  readonly secretMs: number;
}

/** The whole truth. It leaves the server only through `view`. */
export interface Match {
  readonly kind: MatchKind;
  readonly queue: Queue;
  readonly config: ArenaConfig;
  readonly firstKicker: Seat;
  readonly players: Both<Player>;
  readonly history: readonly Reveal[];
  readonly faceDown: FaceDown | null;
  /** Runs from when both players have arrived until the end. */
  readonly clock: Clock | null;
  /** Server restarts since a player was last seen. */
  readonly restarts: number;
  readonly outcome: Outcome | null;
}

/** What a rule returns when it agrees. */
export interface Step {
  readonly match: Match;
  readonly events: readonly MatchEvent[];
}

export function tossCoin(
  terms: Pick<Opening, 'kind' | 'queue' | 'config' | 'bots'>,
  chance: Chance,
): Opening {
  const firstKicker = chance.integer(0, 1) === 0 ? 0 : 1;
  return { type: 'open', rules: RULES_VERSION, ...terms, firstKicker };
}

/** People start out absent, so that showing up is just a first return. */
export function openMatch(opening: Opening, now: number): Match {
  const { kind, queue, config, bots, firstKicker } = opening;
  const players = both((seat): Player => ({
    bot: bots[seat],
    hand: config.deck,
    absence: bots[seat] ? null : { since: now, first: false },
    departures: 0,
    missed: 0,
    autoUse: false,
    grants: [],
  }));
  const unplayed = { history: [], faceDown: null, clock: null, restarts: 0, outcome: null };
  return { kind, queue, config, firstKicker, players, ...unplayed };
}

export const withPlayer = (match: Match, seat: Seat, change: Partial<Player>): Match => ({
  ...match,
  players: both((each) => ({ ...match.players[each], ...(each === seat && change) })),
});
