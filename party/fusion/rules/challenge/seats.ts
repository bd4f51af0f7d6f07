import type { Mail } from '../../../player/rules/slice.ts';
import type { BracketLetter } from '../../schemas/bracket.ts';
import type { ChallengeContext, ChallengeOutcome, ChallengeState, Seat } from './state.ts';

/** An erasure must reach every bracket that names the player, in one write. Older ones forget them. */
export const KEPT_SEATS = 12;

export const toBracket = (room: string, call: BracketLetter): Mail => ({
  party: 'bracket',
  room,
  call,
});

export const leave = (seats: readonly Pick<Seat, 'bracketId'>[], playerId: string): Mail[] =>
  seats.map(({ bracketId }) => toBracket(bracketId, { type: 'bracket.leave', playerId }));

/** A seat that is still open, or has a score or trophies to come, is never given up. */
export function takeSeat(
  state: ChallengeState,
  seat: Seat,
  { now, playerId, standing }: ChallengeContext,
): ChallengeOutcome & { mail: Mail[] } {
  const seats = [...state.seats.filter(({ bracketId }) => bracketId !== seat.bracketId), seat];
  const isSpent = ({ bracketId, closesAt, isOwed }: Seat): boolean =>
    closesAt <= now && !isOwed && bracketId !== standing.liveRun?.challenge?.bracketId;
  const old = seats.slice(0, -KEPT_SEATS).filter(isSpent);
  return {
    state: { ...state, seats: seats.filter((it) => !old.includes(it)) },
    mail: leave(old, playerId),
  };
}
