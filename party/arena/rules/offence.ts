import type { ActErrorCode } from './act.ts';
import type { PlayIntent } from './intents.ts';
import type { Match } from './match.ts';
import type { Seat } from './seat.ts';
import { turnOf } from './turn.ts';
import { hasShown } from './vip.ts';

export const OFFENCES = [
  'card_not_in_hand',
  'vip_not_held',
  'vip_already_used',
  'vip_disabled',
  'wrong_role',
  'future_turn',
  'out_of_turn',
] as const;
export type Offence = (typeof OFFENCES)[number];

/** One proves a tampered client. More would only let it fill the operator's list. */
export const MOST_OFFENCES_REPORTED = 3;

/**
 * What a refused move proves, if anything. A move is an offence only when no screen that this
 * seat was ever sent could have allowed it, however late it arrives and however often.
 */
export function offenceOf(
  match: Match,
  seat: Seat,
  { turn, card }: PlayIntent,
  refusal: ActErrorCode,
): Offence | null {
  switch (refusal) {
    case 'wrong_turn':
      return turn > turnOf(match) ? 'future_turn' : null;
    case 'not_your_move':
      // With the kick down this is the kicker again: a repeat, or a move that the clock beat.
      return match.faceDown ? null : 'out_of_turn';
    case 'vip_already_used':
      // A second look at the same kick is a repeat too.
      return hasShown(match, seat, card) ? refusal : null;
    case 'card_not_in_hand':
    case 'vip_not_held':
    case 'vip_disabled':
    case 'wrong_role':
      return refusal;
    default:
      return null;
  }
}
