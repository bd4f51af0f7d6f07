import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import type { Play } from './action.ts';
import { discard, isDirection, type Card, type DefenceCard, type KickCard } from './cards.ts';
import { freshClock } from './clock.ts';
import { commitmentTo } from './commitment.ts';
import { end } from './ending.ts';
import type { Reveal } from './events.ts';
import type { MatchErrorCode } from './intents.ts';
import { withPlayer, type Clock, type FaceDown, type Match, type Step } from './match.ts';
import { goalsFor, outcomeByGoals } from './score.ts';
import { both, other, type Seat } from './seat.ts';
import { dealsFreshHands, moverOf, turnOf, turnStart } from './turn.ts';
import { checkVip } from './vip.ts';

export function play(before: Match, move: Play, now: number): Result<Step, MatchErrorCode> {
  const { seat, card } = move;
  const { clock, faceDown } = before;
  if (!clock) return refuse('match_not_started', 'The opponent has not arrived yet.');
  if (move.turn !== turnOf(before)) {
    return refuse('wrong_turn', `The match is on turn ${turnOf(before)}.`);
  }
  if (seat !== moverOf(before)) return refuse('not_your_move', "It is the opponent's move.");
  const playable = checkCard(before, seat, card);
  if (!playable.ok) return playable;

  // An automatic look and the automatic defence after it are one missed decision.
  const misses = card === 'night-vision' ? 0 : 1;
  const missed = move.auto ? before.players[seat].missed + misses : 0;
  const match = withPlayer(before, seat, { missed });

  if (!faceDown) {
    if (card === 'night-vision' || card === 'super-wall') return wrongRole(card, 'defender');
    return ok(kick(match, move, card, Math.max(now, clock.startsAt)));
  }
  if (card === 'golden-goal') return wrongRole(card, 'kicker');
  if (card === 'night-vision') return ok(peek(match, move, faceDown, clock, now));
  return ok(advance(match, reveal(match, move, faceDown, card), now));
}

const wrongRole = (card: Card, role: string): Result<never, 'wrong_role'> =>
  refuse('wrong_role', `Only the ${role} can play ${card}.`);

function checkCard(match: Match, seat: Seat, card: Card): Result<null, MatchErrorCode> {
  if (!isDirection(card)) return checkVip(match, seat, card);
  const held = match.players[seat].hand[card] > 0;
  return held ? ok(null) : refuse('card_not_in_hand', `You have no ${card} card left.`);
}

function kick(match: Match, move: Play, card: KickCard, defenceStartsAt: number): Step {
  const { seat, turn, salt, auto } = move;
  const faceDown = { card, salt, auto, seen: false };
  return {
    match: { ...match, faceDown, clock: freshClock(match, defenceStartsAt) },
    events: [{ type: 'turn.play', turn, seat, commitment: commitmentTo(turn, card, salt) }],
  };
}

function peek(match: Match, move: Play, faceDown: FaceDown, clock: Clock, now: number): Step {
  const secretMs = move.auto ? 0 : Math.max(0, now + match.config.nightVisionMs - clock.endsAt);
  return {
    match: { ...match, faceDown: { ...faceDown, seen: true }, clock: { ...clock, secretMs } },
    events: [{ type: 'vip.peek', seat: move.seat, kick: faceDown.card }],
  };
}

function reveal(match: Match, move: Play, faceDown: FaceDown, defence: DefenceCard): Reveal {
  const { card, salt } = faceDown;
  return {
    turn: move.turn,
    kicker: other(move.seat),
    kick: card,
    defence,
    nightVision: faceDown.seen,
    goals: goalsFor(card, defence, match.config),
    auto: { kick: faceDown.auto, defence: move.auto },
    commitment: commitmentTo(move.turn, card, salt),
    salt,
  };
}

/** Discards both cards, then ends the match or starts the next turn. */
function advance(before: Match, shown: Reveal, now: number): Step {
  const resolved = { type: 'turn.resolve', reveal: shown } as const;
  const played = { ...before, history: [...before.history, shown], faceDown: null };
  const outcome = outcomeByGoals(played);
  const players = both((seat) => {
    const player = before.players[seat];
    const kept = discard(player.hand, seat === shown.kicker ? shown.kick : shown.defence);
    return { ...player, hand: !outcome && dealsFreshHands(played) ? before.config.deck : kept };
  });

  if (outcome) {
    const { match, events } = end({ ...played, players }, outcome);
    return { match, events: [resolved, ...events] };
  }
  const match = { ...played, players, clock: freshClock(played, now + before.config.revealMs) };
  return { match, events: [resolved, turnStart(match)] };
}
