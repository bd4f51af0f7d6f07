import { verify } from '../../../arena/rules/verify.ts';
import { verifyRun } from '../../../fusion/verify.ts';
import type { Result } from '../../../platform/rules/result.ts';
import { CLOCK_MS } from '../config.ts';
import { examine, type Check } from './finding.ts';

const entriesOf = <Entry>(log?: Result<{ entries: readonly Entry[] }>): readonly Entry[] =>
  log?.ok ? log.value.entries : [];

/** Whether a line of a log has each of these fields. */
const has = (line: object, fields: object): boolean =>
  Object.entries(fields).every(([name, value]) => Reflect.get(line, name) === value);

/** Every acknowledged card is in its match's log, as the player's own. So is every hash told. */
export const kicks: Check = ({ diaries, matches }) => {
  const seats = diaries.flatMap((diary) => diary.matches);
  const faults = seats.flatMap(({ matchId, seat, moves, heads }) => {
    const log = entriesOf(matches[matchId]);
    const lost = moves.filter(
      (move) => !log.some(({ data }) => has(data, { type: 'play', seat, auto: false, ...move })),
    );
    const unknown = heads.filter((head) => !log.some(({ hash }) => hash === head));
    return [
      ...lost.map(({ turn, card }) => `${matchId} lost seat ${seat}'s ${card} of turn ${turn}.`),
      ...unknown.map((head) => `${matchId} told the hash ${head}, which is not in its log.`),
    ];
  });
  return { examined: seats.flatMap(({ moves }) => moves).length, faults };
};

export const swaps: Check = ({ diaries, runs }) =>
  examine(
    diaries
      .flatMap((diary) => diary.runs)
      .flatMap(({ runId, moves }) => moves.map((move) => ({ runId, move }))),
    ({ runId, move }) =>
      !entriesOf(runs[runId]).some(({ data }) => has(data, move)) &&
      `${runId} lost the ${move.type} of turn ${move.turn}.`,
  );

const verifyAll = (
  logs: Record<string, Result<unknown>>,
  verifier: (log: unknown) => Result<unknown>,
): ReturnType<Check> =>
  examine(Object.entries(logs), ([id, log]) => {
    const verified = log.ok ? verifier(log.value) : log;
    return !verified.ok && `${id}: ${verified.error.message}`;
  });

export const matchLogs: Check = ({ matches }) => verifyAll(matches, verify);

export const runLogs: Check = ({ runs }) => verifyAll(runs, verifyRun);

/**
 * The server may play for someone, or end a match by the clock, only once it has been up for a
 * whole clock. Only outages that outlast the clock are counted, since a shorter one proves little.
 */
export const downtime: Check = ({ matches, outages }) => {
  let examined = 0;
  const faults = Object.entries(matches).flatMap(([id, log]) => {
    const entries = entriesOf(log);
    const [openedAt, endedAt] = [entries[0]?.at ?? Infinity, entries.at(-1)?.at ?? 0];
    const suffered = outages.filter(({ killedAt }) => openedAt < killedAt && killedAt < endedAt);
    if (suffered.some((it) => it.restartedAt - it.killedAt > CLOCK_MS)) examined++;
    return entries.flatMap(({ at, n, data }) => {
      if (data.type !== 'expire' && !has(data, { auto: true })) return [];
      const upMs = at - (suffered.findLast((it) => it.restartedAt <= at)?.restartedAt ?? 0);
      const what = data.type === 'expire' ? 'ended by the clock' : 'took a turn from a player';
      return upMs < CLOCK_MS ? `${id} ${what} at entry ${n}, ${upMs} ms after a restart.` : [];
    });
  });
  return { examined, faults };
};
