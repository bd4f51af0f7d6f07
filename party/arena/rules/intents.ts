import type { Card } from './cards.ts';
import type { Emote } from './emotes.ts';

export const REPORT_REASONS = ['cheating', 'stalling', 'nickname', 'emotes'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

export interface PlayIntent {
  type: 'turn.play';
  /** The turn on the player's screen, so a late or replayed move changes nothing. */
  turn: number;
  card: Card;
}

/** The intents that the rules decide, and that the log keeps. */
export type MoveIntent = PlayIntent | { type: 'match.resign' };

/** What a seated player may ask for. */
export type MatchIntent =
  | MoveIntent
  | { type: 'match.emote'; emote: Emote }
  | { type: 'match.report'; reason: ReportReason }
  | { type: 'match.rematch' };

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
