import type { DefenceCard, KickCard } from './cards.ts';
import type { Seat } from './seat.ts';

/** A kick once both cards are face up: one line of the turn log. */
export interface Reveal {
  /** Counts from 1, through sudden death. */
  readonly turn: number;
  readonly kicker: Seat;
  readonly kick: KickCard;
  readonly defence: DefenceCard;
  /** The defender looked at the kick first. */
  readonly nightVision: boolean;
  /** 0 is a save, and 2 a Gol de Ouro. */
  readonly goals: 0 | 1 | 2;
  /** Which of the two cards the server played. */
  readonly auto: { readonly kick: boolean; readonly defence: boolean };
  readonly commitment: string;
  readonly salt: string;
}

export type Outcome = (
  | { readonly reason: 'goals' | 'forfeit' | 'resignation' | 'ruling'; readonly winner: Seat }
  | { readonly reason: 'draw' | 'void'; readonly winner: null }
) & {
  /** Present if the result was forced: how many rulings the match has had. */
  readonly revision?: number;
};

/** What happened, in the order that a screen should show it. */
export type MatchEvent =
  | { type: 'match.join'; seat: Seat }
  | { type: 'player.disconnect'; seat: Seat; graceEndsAt: number }
  | { type: 'turn.start'; turn: number; kicker: Seat; suddenDeath: boolean; freshHands: boolean }
  /** The kick is face down, and it is the defender's move. */
  | { type: 'turn.play'; turn: number; seat: Seat; commitment: string }
  | { type: 'turn.resolve'; reveal: Reveal }
  | { type: 'match.end'; outcome: Outcome }
  /** The `vip.` events reach their own seat only. */
  | { type: 'vip.peek'; seat: Seat; kick: KickCard }
  | { type: 'vip.change'; seat: Seat };
