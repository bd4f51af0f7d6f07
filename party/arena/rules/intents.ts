import type { Card } from './cards.ts';

/** What a seated player may ask for. */
export type MatchIntent =
  /** `turn` is the turn on the player's screen, so a late or replayed move changes nothing. */
  | { type: 'turn.play'; turn: number; card: Card }
  | { type: 'vip.auto'; on: boolean }
  | { type: 'match.resign' };

export type MatchErrorCode =
  | 'match-not-started'
  | 'match-over'
  | 'wrong-turn'
  | 'not-your-move'
  | 'card-not-in-hand'
  | 'wrong-role'
  | 'vip-disabled'
  | 'vip-already-used'
  | 'vip-not-held'
  | 'winner-certain';

/** Asks the lobby for a match. Closing the socket leaves the queue. */
export interface LobbyIntent {
  type: 'match.create';
  opponent: 'human' | 'bot';
}
