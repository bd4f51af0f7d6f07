import type { Hand, KickCard, VipCard } from './cards.ts';
import type { ArenaConfig, Queue } from './config.ts';
import type { Outcome, Reveal } from './events.ts';
import type { Both, Seat } from './seat.ts';

export type BotLevel = 'random';

/** What everybody knows about a seat. */
export interface PlayerView {
  /** A bot must be labelled as one wherever it is shown. */
  bot: BotLevel | null;
  goals: number;
  /** Changes only at a reveal, so it still counts a kick that is face down. */
  hand: Hand;
  /** Set while the player is away, or has yet to show up. */
  graceEndsAt: number | null;
}

/** What only the seat's own player knows. */
export interface OwnView {
  seat: Seat;
  /** The face-down kick, for its kicker and for a defender who used Visão Noturna. */
  kick: KickCard | null;
  /** VIP cards that are held and not yet played. */
  vip: VipCard[];
  autoUse: boolean;
  /** Decisions missed in a row. */
  missed: number;
}

export interface ClockView {
  /** Whose move it is. */
  seat: Seat;
  /** The clock is full until this instant, which lets the reveal play out. Moves may come sooner. */
  startsAt: number;
  /** When the server moves instead. While that player is away, this is the end of the wait. */
  endsAt: number;
}

export interface MatchView {
  queue: Queue;
  config: ArenaConfig;
  phase: 'waiting' | 'kick' | 'defence' | 'over';
  /** Counts from 1, through sudden death. A finished match stays on its last turn. */
  turn: number;
  kicker: Seat;
  suddenDeath: boolean;
  players: Both<PlayerView>;
  /** Null for a spectator. */
  you: OwnView | null;
  clock: ClockView | null;
  /** Set while a kick is face down. */
  commitment: string | null;
  history: readonly Reveal[];
  outcome: Outcome | null;
}
