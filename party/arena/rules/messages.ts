import type { MatchEvent } from './events.ts';
import type { MatchView } from './view.ts';

/**
 * Each event comes with the view as it stands after the whole move, and with the server's time,
 * against which the view's instants are read. A socket's first message is its own `match.join`.
 */
export type MatchMessage = MatchEvent & {
  view: MatchView;
  now: number;
  /** It is no part of the view, which is made from a log that names nobody. */
  rivalNickname?: string;
};

export type LobbyMessage = { type: 'lobby.waiting' } | { type: 'match.create'; matchId: string };
