import type { Clock, Match } from './match.ts';
import { moverOf } from './turn.ts';

export const freshClock = ({ config }: Match, startsAt: number): Clock => ({
  startsAt,
  endsAt: startsAt + config.decisionMs,
  pauseLeftMs: config.graceMs,
  secretMs: 0,
});

/** Gives back the time that the mover was away, up to one grace for each decision. */
export function resumeClock(clock: Clock, awaySince: number, now: number): Clock {
  const lostMs = Math.max(0, now - Math.max(awaySince, clock.startsAt));
  const pausedMs = Math.min(lostMs, clock.pauseLeftMs);
  return { ...clock, endsAt: clock.endsAt + pausedMs, pauseLeftMs: clock.pauseLeftMs - pausedMs };
}

/** When the server moves for a player who has not. */
export function moveDueAt(match: Match, clock: Clock): number {
  const { absence } = match.players[moverOf(match)];
  const endsAt = clock.endsAt + clock.secretMs;
  if (!absence) return endsAt;
  const graceEndsAt = absence.since + match.config.graceMs;
  return Math.max(clock.startsAt, Math.min(graceEndsAt, endsAt + clock.pauseLeftMs));
}
