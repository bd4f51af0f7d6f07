import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import { VIP_CARDS, type Card, type VipCard } from './cards.ts';
import type { MatchErrorCode } from './intents.ts';
import { withPlayer, type Grant, type Match, type Step } from './match.ts';
import { leadOf } from './score.ts';
import { other, type Seat } from './seat.ts';
import { kickerOf, moverOf, regularTurns } from './turn.ts';

/** Whether a reveal has shown that this seat played the card. */
export const hasShown = ({ history }: Match, seat: Seat, card: Card): boolean =>
  history.some(({ kicker, kick, defence, nightVision }) =>
    kicker === seat ? kick === card : defence === card || (nightVision && card === 'night-vision'),
  );

/** Visão Noturna has done its work as soon as it is used; the others only at a reveal. */
const hasSpent = (match: Match, seat: Seat, card: VipCard): boolean =>
  hasShown(match, seat, card) ||
  (card === 'night-vision' && match.faceDown?.seen === true && moverOf(match) === seat);

const hasPlayed = (match: Match, seat: Seat, card: VipCard): boolean =>
  hasSpent(match, seat, card) || (match.faceDown?.card === card && moverOf(match) !== seat);

const holds = (match: Match, seat: Seat, card: VipCard): boolean =>
  match.players[seat].grants.some((grant) => grant.card === card);

export const vipPlayed = (match: Match, seat: Seat): VipCard[] =>
  VIP_CARDS.filter((card) => hasPlayed(match, seat, card));

export const vipInHand = (match: Match, seat: Seat): VipCard[] =>
  VIP_CARDS.filter((card) => holds(match, seat, card) && !hasPlayed(match, seat, card));

/**
 * Whether the player behind can no longer draw level. It reads only what both players know, and
 * so assumes a Gol de Ouro until one is shown: otherwise a refusal would give away a hand.
 */
export function isWinnerCertain(match: Match): boolean {
  const lead = leadOf(match);
  if (!lead) return false;
  const behind = other(lead.leader);
  const taken = match.history.length;
  const lastTurn = Math.max(regularTurns(match), taken + (taken % 2));
  const turnsLeft = Array.from({ length: lastTurn - taken }, (_, i) => taken + i + 1);
  const kicksLeft = turnsLeft.filter((turn) => kickerOf(match, turn) === behind).length;
  const extraGoal = kicksLeft > 0 && !hasShown(match, behind, 'golden-goal') ? 1 : 0;
  return lead.margin > kicksLeft + extraGoal;
}

export function checkVip(match: Match, seat: Seat, card: VipCard): Result<null, MatchErrorCode> {
  if (match.queue === 'pure') return refuse('vip_disabled', 'The pure queue has no VIP cards.');
  if (hasPlayed(match, seat, card)) {
    return refuse('vip_already_used', `${card} can be played once in a match.`);
  }
  if (isWinnerCertain(match)) {
    return refuse('winner_certain', 'No card can change who wins, so none is spent.');
  }
  return holds(match, seat, card) ? ok(null) : refuse('vip_not_held', `You hold no ${card}.`);
}

export const setAutoUse = (match: Match, seat: Seat, on: boolean): Step => ({
  match: withPlayer(match, seat, { autoUse: on }),
  events: [{ type: 'vip.change', seat }],
});

/** A live match takes any grant, even one that cannot be played: the settlement returns it. */
export function receiveGrant(match: Match, seat: Seat, grant: Grant): Result<Step, 'no_change'> {
  const { grants } = match.players[seat];
  if (grants.some(({ key }) => key === grant.key)) {
    return refuse('no_change', 'That grant has already arrived.');
  }
  return ok({
    match: withPlayer(match, seat, { grants: [...grants, grant] }),
    events: [{ type: 'vip.change', seat }],
  });
}

/** The grants that go back to a player when the match ends. */
export function unusedGrants(match: Match, seat: Seat): readonly Grant[] {
  const { grants } = match.players[seat];
  if (match.outcome?.reason === 'void') return grants;
  const spent = VIP_CARDS.filter((card) => hasSpent(match, seat, card)).map((card) =>
    grants.find((grant) => grant.card === card),
  );
  return grants.filter((grant) => !spent.includes(grant));
}
