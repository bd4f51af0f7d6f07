import { setTimeout as sleep } from 'node:timers/promises';
import { brokenRow, ratioIf, runs, type Options, type Row } from '../row.ts';
import type { Contestant } from './contestant.ts';
import { startArcade, startFloor, withContestant, type Start } from './contestants.ts';
import { Crowd, type Observation } from './crowd.ts';
import { startPeer } from './peers.ts';
import { playFlatOut, playMatch } from './play.ts';
import { SCRIPT } from './script.ts';
import { mean, percentile } from './statistics.ts';
import { residentKiB } from './usage.ts';

export const PACE_MS = 3000;
export const CROWD = 500;
/** Lets the work that a crowd's arrival put off pass before it is watched. */
const SETTLING_MS = 12_000;
/** A match's own room and its two players'. Any other contestant has one. */
const OUR_ROOMS = 3;

const PEERS: Record<string, Start> = {
  colyseus: () => startPeer('colyseus'),
  'colyseus-immediate': () => startPeer('colyseus', 'immediate'),
  'boardgame.io': () => startPeer('boardgame'),
};

interface Figures {
  p50: number;
  p99: number;
  cpu: number;
  memory: number;
  /** Of the decisions that the pace calls for, the percentage made. A slow server gets fewer. */
  load: number;
  failed: number;
  /** CPU for a match with a tenth of the crowd. */
  cpuAtTenth?: number;
}

/** Every stage is equally in play, so twenty decisions come with one opening and one settlement. */
const cpuPerMatch = ({ cpuMs, roundTrips }: Observation): number =>
  cpuMs / (roundTrips.length / SCRIPT.length);

export const loadOf = ({ roundTrips, seconds }: Observation, matches: number): number =>
  (100 * roundTrips.length) / ((matches * seconds * 1000) / PACE_MS);

async function measure(
  contestant: Contestant,
  options: Options,
  isOurs: boolean,
): Promise<Figures> {
  const { matches = CROWD, seconds = 30 } = options;
  const tenth = Math.ceil(matches / 10);
  await playMatch(contestant.players);
  const idleKiB = residentKiB(contestant.pid);
  await playFlatOut(contestant.players, tenth * 3, tenth);

  const crowd = new Crowd(contestant, PACE_MS);
  const watch = async (size: number, forSeconds: number): Promise<Observation> => {
    await crowd.grow(size);
    await sleep(SETTLING_MS);
    return crowd.observe(forSeconds);
  };
  // A small crowd is watched for longer, since few of its matches end in that time.
  const few = isOurs ? await watch(tenth, seconds * 2) : undefined;
  const many = await watch(matches, seconds);
  return {
    p50: percentile(many.roundTrips, 50),
    p99: percentile(many.roundTrips, 99),
    cpu: cpuPerMatch(many),
    memory: (mean(many.residentKiB) - idleKiB) / matches,
    load: loadOf(many, matches),
    failed: await crowd.leave(),
    cpuAtTenth: few && cpuPerMatch(few),
  };
}

function ownRows(name: string, figures: Figures): Row[] {
  // A peer may fall behind. If the arcade or the floor does, the comparison means nothing.
  const target = (limit: number): number | undefined => (name in PEERS ? undefined : limit);
  const rows = [
    { name: 'p50', value: figures.p50, unit: 'ms' },
    { name: 'p99', value: figures.p99, unit: 'ms', atMost: name === 'vira' ? 100 : undefined },
    { name: 'cpu', value: figures.cpu, unit: 'ms a match' },
    { name: 'memory', value: figures.memory, unit: 'KiB a match' },
    { name: 'load', value: figures.load, unit: '% of pace', atLeast: target(95) },
    { name: 'failed', value: figures.failed, unit: 'matches', atMost: target(0) },
  ];
  return rows.map((row) => ({ ...row, name: `crowd.${name}.${row.name}` }));
}

function comparisons(ours: Figures, all: Record<string, Figures>): Row[] {
  const { floor } = all;
  const againstPeer = (peer: string): Row[] =>
    (['p50', 'p99', 'cpu', 'memory'] as const)
      .flatMap((key) => {
        const atMost = peer === 'colyseus' && key === 'p50' ? 1 : undefined;
        return ratioIf(`crowd.vs.${peer}.${key}`, ours[key], all[peer]?.[key], atMost);
      })
      .map((row) => ({ ...row, isLoss: row.value > 1 }));
  return [
    { name: 'crowd.vira.cpu-at-tenth', value: ours.cpuAtTenth ?? NaN, unit: 'ms a match' },
    ...ratioIf('crowd.vira.cpu-growth', ours.cpu, ours.cpuAtTenth, 1.2),
    { name: 'crowd.vira.memory-room', value: ours.memory / OUR_ROOMS, unit: 'KiB a room' },
    ...ratioIf('crowd.vs.floor.p50', ours.p50, floor?.p50, 1.5),
    ...ratioIf('crowd.vs.floor.cpu', ours.cpu, floor?.cpu, 2),
    ...ratioIf('crowd.vs.floor.memory-room', ours.memory / OUR_ROOMS, floor?.memory, 1.3),
    ...ratioIf('crowd.vs.floor.memory-match', ours.memory, floor?.memory),
    ...Object.keys(PEERS).flatMap(againstPeer),
  ];
}

/** Many matches at once at a person's pace, on each contestant in turn. */
export async function crowdRows(options: Options): Promise<Row[]> {
  const all: Record<string, Figures> = {};
  const broken: Row[] = [];
  for (const [name, start] of Object.entries({ vira: startArcade, floor: startFloor, ...PEERS })) {
    if (!runs(options, name)) continue;
    console.error(`A crowd is playing on ${name}…`);
    try {
      all[name] = await withContestant(start, (it) => measure(it, options, name === 'vira'));
    } catch (error) {
      broken.push(brokenRow(`crowd.${name}`, error));
    }
  }
  return [
    ...Object.entries(all).flatMap(([name, figures]) => ownRows(name, figures)),
    ...(all.vira ? comparisons(all.vira, all) : []),
    ...broken,
  ];
}
