import type { Outcome } from './events.ts';
import type { Match, Step } from './match.ts';
import { other, type Seat } from './seat.ts';
import { moverOf } from './turn.ts';

export const end = (match: Match, outcome: Outcome): Step => ({
  match: { ...match, clock: null, outcome },
  events: [{ type: 'match.end', outcome }],
});

/** A defender who has seen the first kick could otherwise walk away from a Gol de Ouro for nothing. */
const hasBegunFor = (match: Match, seat: Seat): boolean =>
  match.history.length > 0 || (match.faceDown?.seen === true && moverOf(match) === seat);

/** Ends a match early. With nobody to blame, or before the first reveal, it never happened. */
export const concede = (
  match: Match,
  loser: Seat | null,
  reason: 'forfeit' | 'resignation',
): Step =>
  end(
    match,
    loser === null || !hasBegunFor(match, loser)
      ? { reason: 'void', winner: null }
      : { reason, winner: other(loser) },
  );
