import type { Card } from './cards.ts';

/** What a seated player may ask for. */
export type MatchIntent =
  /** `turn` is the turn on the player's screen, so a late or replayed move changes nothing. */
  { type: 'turn.play'; turn: number; card: Card } | { type: 'match.resign' };

export type MatchErrorCode =
  | 'match_not_started'
  | 'match_over'
  | 'wrong_turn'
  | 'not_your_move'
  | 'card_not_in_hand'
  | 'wrong_role'
  | 'vip_disabled'
  | 'vip_already_used'
  | 'vip_not_held'
  | 'winner_certain';

/** Asks the lobby for a match. Closing the socket leaves the queue. */
export interface LobbyIntent {
  type: 'match.create';
  opponent: 'human' | 'bot';
}
