import type { Chance } from '../../platform/rules/chance.ts';
import { playOf, type Action } from './action.ts';
import { isDirection, randomCard, type Card, type VipCard } from './cards.ts';
import { moveDueAt } from './clock.ts';
import type { Match } from './match.ts';
import { abandonment } from './presence.ts';
import { goalsFor } from './score.ts';
import type { Seat } from './seat.ts';
import { moverOf, turnOf } from './turn.ts';
import { checkVip } from './vip.ts';

/** The next thing that happens if nobody does anything. */
export type Deadline =
  { at: number; kind: 'auto-play' } | { at: number; kind: 'end'; loser: Seat | null };

export function nextDeadline(match: Match): Deadline | null {
  if (match.outcome) return null;
  const abandoned = abandonment(match);
  const at = match.clock ? moveDueAt(match, match.clock) : Infinity;
  if (abandoned && abandoned.at <= at) return { ...abandoned, kind: 'end' };

  const mover = moverOf(match);
  const { missed, absence } = match.players[mover];
  if (missed + 1 < match.config.autoPlayLimit) return { at, kind: 'auto-play' };
  // When both are gone, it does not matter whose misses ran out: the first to leave loses.
  return { at, kind: 'end', loser: absence && abandoned ? abandoned.loser : mover };
}

/** What the server owes the match by `now`, if anything. */
export function overdueAction(match: Match, now: number, chance: Chance): Action | null {
  const deadline = nextDeadline(match);
  if (!deadline || now < deadline.at) return null;
  if (deadline.kind === 'end') return { type: 'expire' };
  const seat = moverOf(match);
  return { ...playOf(seat, turnOf(match), automaticCard(match, seat, chance), chance), auto: true };
}

function automaticCard(match: Match, seat: Seat, chance: Chance): Card {
  const { hand, autoUse } = match.players[seat];
  const mayUse = (card: VipCard): boolean => autoUse && checkVip(match, seat, card).ok;
  const { faceDown } = match;

  if (!faceDown) return mayUse('golden-goal') ? 'golden-goal' : randomCard(hand, chance);
  if (!faceDown.seen) {
    // The cheaper card goes first, and often makes the dearer one needless.
    return (['night-vision', 'super-wall'] as const).find(mayUse) ?? randomCard(hand, chance);
  }
  if (isDirection(faceDown.card) && hand[faceDown.card] > 0) return faceDown.card;
  const wallSaves = goalsFor(faceDown.card, 'super-wall', match.config) === 0;
  return wallSaves && mayUse('super-wall') ? 'super-wall' : randomCard(hand, chance);
}
