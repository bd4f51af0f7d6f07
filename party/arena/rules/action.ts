import type { Chance } from '../../platform/rules/chance.ts';
import type { Card } from './cards.ts';
import { SALT_BYTES } from './commitment.ts';
import type { MoveIntent } from './intents.ts';
import type { Grant } from './match.ts';
import type { Verdict } from './ruling.ts';
import type { Seat } from './seat.ts';

export interface Play {
  readonly type: 'play';
  readonly seat: Seat;
  readonly turn: number;
  readonly card: Card;
  /** Hides the card if it is a kick. */
  readonly salt: string;
  /** The server played it, because the clock ran out. */
  readonly auto: boolean;
}

/** One line of a match's log. Its luck is already drawn, so replaying it needs no chance. */
export type Action =
  | Play
  | { readonly type: 'join' | 'leave' | 'resign'; readonly seat: Seat }
  | { readonly type: 'auto-use'; readonly seat: Seat; readonly on: boolean }
  | { readonly type: 'grant'; readonly seat: Seat; readonly grant: Grant }
  /** Who ruled, and why, is for the audit trail: a log is public. */
  | { readonly type: 'force'; readonly verdict: Verdict }
  | { readonly type: 'restart' | 'expire' };

export function playOf(seat: Seat, turn: number, card: Card, chance: Chance): Play {
  return { type: 'play', seat, turn, card, salt: chance.hex(SALT_BYTES), auto: false };
}

export function actionOf(seat: Seat, intent: MoveIntent, chance: Chance): Action {
  switch (intent.type) {
    case 'turn.play':
      return playOf(seat, intent.turn, intent.card, chance);
    case 'match.resign':
      return { type: 'resign', seat };
  }
}
