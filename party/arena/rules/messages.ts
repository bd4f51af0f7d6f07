import type { Emote } from './emotes.ts';
import type { MatchEvent } from './events.ts';
import type { Head } from './head.ts';
import type { Both, Seat } from './seat.ts';
import type { MatchView } from './view.ts';

/** The cosmetic that a seat wears in each slot, by item. An empty slot has the default. */
export type Look = Readonly<Record<string, string>>;

export interface RematchView {
  /** The seats that have asked to play again. */
  offers: Seat[];
  /** Whether the opponent is still there to accept. A bot always is. */
  isRivalHere: boolean;
  /** The new match, once both are seated in it. */
  matchId: string | null;
}

/** What the room tells beside the match itself. None of it is logged. */
export type Aside =
  | { type: 'match.watch' }
  | { type: 'match.emote'; seat: Seat; emote: Emote }
  | { type: 'match.rematch' };

/**
 * Each event comes with the view as it stands after the whole move, and with the server's time,
 * against which the view's instants are read. A socket's first message is its own `match.join`,
 * or `match.watch` for a spectator.
 */
export type MatchMessage = (MatchEvent | Aside) & {
  view: MatchView;
  now: number;
  head: Head;
  looks: Both<Look>;
  /** It is no part of the view, which is made from a log that names nobody. */
  rivalNickname?: string;
  /** For the players, once the match has ended. */
  rematch?: RematchView;
};
