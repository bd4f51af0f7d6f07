import type { Outcome } from './events.ts';
import type { Match, Step } from './match.ts';
import { other, type Seat } from './seat.ts';

export const end = (match: Match, outcome: Outcome): Step => ({
  match: { ...match, clock: null, outcome },
  events: [{ type: 'match.end', outcome }],
});

/** Ends a match early. With nobody to blame, or before the first reveal, it never happened. */
export const concede = (
  match: Match,
  loser: Seat | null,
  reason: 'forfeit' | 'resignation',
): Step =>
  end(
    match,
    loser === null || match.history.length === 0
      ? { reason: 'void', winner: null }
      : { reason, winner: other(loser) },
  );
