import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import { freshClock, resumeClock } from './clock.ts';
import { concede } from './ending.ts';
import { withPlayer, type Match, type Step } from './match.ts';
import { both, other, SEATS, type Seat } from './seat.ts';
import { moverOf, turnStart } from './turn.ts';

/** Past this, a seat's comings and goings are ignored: they get no grace and fill no log. */
export const MOST_DEPARTURES = 50;

/** Each restart is a line of the log. After this many with nobody back, the match is void. */
export const MOST_RESTARTS = 1000;

export function graceEndsAt({ players, config }: Match, seat: Seat): number | null {
  const { absence } = players[seat];
  return absence && absence.since + config.graceMs;
}

export function join(before: Match, seat: Seat, now: number): Result<Step, 'no_change'> {
  const { absence } = before.players[seat];
  if (!absence) return refuse('no_change', 'That player is already there.');

  const joined = { type: 'match.join', seat } as const;
  const match = withPlayer({ ...before, restarts: 0 }, seat, { absence: null });
  const rival = match.players[other(seat)].absence;
  if (!match.clock && !rival) {
    const clock = freshClock(match, now + match.config.revealMs);
    return ok({ match: { ...match, clock }, events: [joined, turnStart(match)] });
  }

  const clock =
    match.clock && moverOf(match) === seat
      ? resumeClock(match.clock, absence.since, now)
      : match.clock;
  const blamed = { absence: rival && { ...rival, first: true } };
  return ok({ match: withPlayer({ ...match, clock }, other(seat), blamed), events: [joined] });
}

export function leave(match: Match, seat: Seat, now: number): Result<Step, 'no_change'> {
  const { absence, departures } = match.players[seat];
  if (absence || departures >= MOST_DEPARTURES) {
    return refuse('no_change', 'That player is already away, or has left too often.');
  }
  const first = !match.players[other(seat)].absence;
  return ok({
    match: withPlayer(match, seat, { absence: { since: now, first }, departures: departures + 1 }),
    events: [{ type: 'player.disconnect', seat, graceEndsAt: now + match.config.graceMs }],
  });
}

/** The server's downtime is nobody's fault: the clock and every grace begin again. */
export function restart(match: Match, now: number): Step {
  if (match.restarts >= MOST_RESTARTS) return concede(match, null, 'forfeit');
  const players = both((seat) => {
    const player = match.players[seat];
    const absence = { since: now, first: player.absence?.first ?? false };
    return player.bot ? player : { ...player, absence };
  });
  const clock = match.clock && freshClock(match, now);
  return { match: { ...match, players, clock, restarts: match.restarts + 1 }, events: [] };
}

/** When absence alone ends the match, and who loses it then. */
export function abandonment(match: Match): { at: number; loser: Seat | null } | null {
  const graces = SEATS.flatMap((seat) => graceEndsAt(match, seat) ?? []);
  const [away, alsoAway] = SEATS.filter((seat) => match.players[seat].absence);
  if (away === undefined) return null;

  const bothAway = alsoAway !== undefined;
  const first = SEATS.find((seat) => match.players[seat].absence?.first) ?? null;
  const loser = bothAway ? first : away;
  if (!match.clock || match.config.forfeitOnDisconnect) return { at: Math.min(...graces), loser };
  return bothAway ? { at: Math.max(...graces), loser } : null;
}
