import { setTimeout as sleep } from 'node:timers/promises';
import { ratioIf, rowIf, runs, type Options, type Row } from '../row.ts';
import type { Contestant } from './contestant.ts';
import {
  startArcade,
  startCounted,
  startFloor,
  withContestant,
  type Start,
} from './contestants.ts';
import type { Counts } from './counting.ts';
import { ask } from './http.ts';
import { playFlatOut } from './play.ts';
import { cpuMs } from './usage.ts';

/** Outlasts the rooms' batches and retries, and the ten seconds after which workerd closes a room. */
const DEFERRED_MS = 12_000;

type Meter = (contestant: Contestant) => Counts | Promise<Counts>;

const cpu: Meter = ({ pid }) => ({ cpu: cpuMs(pid) });
const counts: Meter = async ({ url }) => JSON.parse(await ask(`${url}/counts`)) as Counts;

/** Servers take turns to play, and do their waiting side by side. */
let turns: Promise<unknown> = Promise.resolve();
function inTurn(work: () => Promise<void>): Promise<void> {
  const done = turns.then(work);
  turns = done.catch(() => undefined);
  return done;
}

/** What a meter gains for each match, from one state of rest to the next. */
function perMatch(start: Start, meter: Meter, matches: number, warmUp: number): Promise<Counts> {
  // Players then have six matches each, well within a visit.
  const atOnce = Math.ceil((matches + warmUp) / 6);
  return withContestant(start, async (contestant) => {
    const playAndRest = async (many: number): Promise<Counts> => {
      await inTurn(() => playFlatOut(contestant.players, many, atOnce));
      await sleep(DEFERRED_MS);
      return meter(contestant);
    };
    const before = await playAndRest(warmUp);
    const after = await playAndRest(matches);
    const gains = Object.entries(after).map(([name, value]): [string, number] => [
      name,
      (value - (before[name] ?? 0)) / matches,
    ]);
    return Object.fromEntries(gains);
  });
}

function countRows(gains: Counts, kind: string, atMost?: number): Row[] {
  const parties = Object.entries(gains)
    .filter(([name, value]) => name.startsWith(kind) && value > 0)
    .map(([name, value]) => ({ name: `cost.${name}`, value, unit: 'a match' }));
  const value = parties.reduce((sum, party) => sum + party.value, 0);
  return [{ name: `cost.${kind}`, value, unit: 'a match', atMost }, ...parties];
}

async function cpuRows(options: Options): Promise<Row[]> {
  const { matches = 200 } = options;
  const measure = async (name: string, start: Start): Promise<number | undefined> =>
    runs(options, name)
      ? (await perMatch(start, cpu, matches, Math.ceil(matches / 2))).cpu
      : undefined;
  const [ours, floor] = await Promise.all([
    measure('vira', startArcade),
    measure('floor', startFloor),
  ]);
  return [
    ...rowIf('cost.cpu.vira', ours, 'ms a match'),
    ...rowIf('cost.cpu.floor', floor, 'ms a match'),
    ...ratioIf('cost.cpu.ratio', ours, floor, 2),
  ];
}

async function writeRows(options: Options): Promise<Row[]> {
  if (!runs(options, 'counted')) return [];
  const { matches = 200 } = options;
  const gains = await perMatch(
    startCounted,
    counts,
    Math.ceil(matches / 2),
    Math.ceil(matches / 4),
  );
  return [
    ...countRows(gains, 'writes', 35),
    ...countRows(gains, 'alarms'),
    ...countRows(gains, 'requests'),
  ];
}

/** CPU and storage writes for each match. Counting has a server of its own, as it costs CPU. */
export const costRows = async (options: Options): Promise<Row[]> =>
  (await Promise.all([cpuRows(options), writeRows(options)])).flat();
