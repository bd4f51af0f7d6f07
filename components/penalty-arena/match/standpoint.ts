/** A match as one seat lives it: "you" and "the opponent" in place of seats 0 and 1. */
import type { Card, KickCard } from '../../../party/arena/rules/cards.ts';
import type { Reveal } from '../../../party/arena/rules/events.ts';
import { other, type Seat } from '../../../party/arena/rules/seat.ts';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import type { Team } from '../art/palette.ts';

export const TEAMS = ['you', 'opponent'] as const;

export type Score = Record<Team, number>;

/**
 * A spectator stands `behind` a seat: by default the first person's, so that a bot is always the
 * opponent.
 */
export function seatOf({ you, players, behind }: MatchView & { behind?: Seat }, team: Team): Seat {
  const own = you?.seat ?? behind ?? (players[0].bot ? 1 : 0);
  return team === 'you' ? own : other(own);
}

export const teamOf = (view: MatchView, seat: Seat): Team =>
  seat === seatOf(view, 'you') ? 'you' : 'opponent';

export const facesBot = (view: MatchView): boolean =>
  view.players[seatOf(view, 'opponent')].bot !== null;

export const isYourMove = ({ clock, you }: MatchView): boolean =>
  clock !== null && clock.seat === you?.seat;

/** The face-down kick that your Visão Noturna showed. */
export const peekedKick = (view: MatchView): KickCard | undefined =>
  isYourMove(view) ? (view.you?.kick ?? undefined) : undefined;

export const scoreOf = (view: MatchView): Score => ({
  you: view.players[seatOf(view, 'you')].goals,
  opponent: view.players[seatOf(view, 'opponent')].goals,
});

export const cardOf = (reveal: Reveal, seat: Seat): Card =>
  seat === reveal.kicker ? reveal.kick : reveal.defence;

/** Whether a kick was your goal or your save. */
export const wentYourWay = (view: MatchView, { kicker, goals }: Reveal): boolean =>
  (teamOf(view, kicker) === 'you') === goals > 0;

/** The goals of each kick in the current set, with null for those still to come. */
export function markersOf(view: MatchView, team: Team): (Reveal['goals'] | null)[] {
  const { kicksEach } = view.config;
  const set = Math.floor((view.turn - 1) / (2 * kicksEach));
  const taken = view.history.filter(({ kicker }) => kicker === seatOf(view, team));
  // Sudden death promises no kick beyond the pair that is being played.
  const shown = view.suddenDeath ? Math.ceil(view.turn / 2) - set * kicksEach : kicksEach;
  return Array.from({ length: shown }, (_, i) => taken[set * kicksEach + i]?.goals ?? null);
}
