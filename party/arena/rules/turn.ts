import type { MatchEvent } from './events.ts';
import type { Match } from './match.ts';
import { other, type Seat } from './seat.ts';

export const turnOf = ({ history }: Match): number => history.length + 1;

export const kickerOf = ({ firstKicker }: Match, turn: number): Seat =>
  turn % 2 === 1 ? firstKicker : other(firstKicker);

/** Whose decision the match is waiting for. */
export function moverOf(match: Match): Seat {
  const kicker = kickerOf(match, turnOf(match));
  return match.faceDown ? other(kicker) : kicker;
}

/** The turns before sudden death, which is also as long as one deck lasts. */
export const regularTurns = ({ config }: Match): number => config.kicksEach * 2;

export const isSuddenDeath = (match: Match, turn: number): boolean => turn > regularTurns(match);

export const dealsFreshHands = (match: Match): boolean =>
  isSuddenDeath(match, turnOf(match)) && match.history.length % regularTurns(match) === 0;

export function turnStart(match: Match): MatchEvent {
  const turn = turnOf(match);
  return {
    type: 'turn.start',
    turn,
    kicker: kickerOf(match, turn),
    suddenDeath: isSuddenDeath(match, turn),
    freshHands: dealsFreshHands(match),
  };
}
