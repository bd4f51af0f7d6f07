import type { Options, Row } from '../row.ts';
import { startArcade, withContestant } from './contestants.ts';
import { CROWD, loadOf, PACE_MS } from './crowd-rows.ts';
import { Crowd, type Observation } from './crowd.ts';
import { mean, percentile, slope } from './statistics.ts';

/** Guests come and go throughout, after one to five matches each. */
const SHORT_VISITS = [1, 2, 3, 4, 5];

interface Plan {
  atOnce: number;
  paceMs: number;
  warmUpSeconds: number;
  seconds: number;
  visits: number[];
}

const endure = (plan: Plan): Promise<Observation & { failed: number }> =>
  withContestant(
    () => startArcade(plan.visits),
    async (contestant) => {
      const crowd = new Crowd(contestant, plan.paceMs);
      await crowd.grow(plan.atOnce);
      await crowd.observe(plan.warmUpSeconds);
      return { ...(await crowd.observe(plan.seconds)), failed: await crowd.leave() };
    },
  );

/** Matches with no pauses, as many as the server takes. */
export async function sustainedRows(quick: boolean, options: Options): Promise<Row[]> {
  const { matches: atOnce = quick ? 4 : 50, seconds = quick ? 3 : 45 } = options;
  // New guests are all rated alike, so a small run never waits in the queue.
  const [warmUpSeconds, visits] = quick ? [0, [1]] : [10, SHORT_VISITS];
  const seen = await endure({ atOnce, paceMs: 0, warmUpSeconds, seconds, visits });
  return [
    { name: 'sustained.settled', value: seen.matches, unit: 'matches', atLeast: 1 },
    { name: 'sustained.failed', value: seen.failed, unit: 'matches', atMost: 0 },
    {
      name: 'sustained.rate',
      value: (seen.matches * 3600) / seen.seconds,
      unit: 'an hour',
      // A few seconds on a cold server show that it works, and not how fast.
      atLeast: quick ? undefined : 30_000,
    },
    { name: 'sustained.cpu', value: seen.cpuMs / seen.matches, unit: 'ms a match' },
  ];
}

/** The crowd for a quarter of an hour, of which the first third is a warm-up. */
export async function soakRows({ matches = CROWD, seconds = 900 }: Options): Promise<Row[]> {
  const warmUpSeconds = Math.floor(seconds / 3);
  const seen = await endure({
    atOnce: matches,
    paceMs: PACE_MS,
    warmUpSeconds,
    seconds: seconds - warmUpSeconds,
    visits: SHORT_VISITS,
  });
  const points = seen.residentKiB.map((kib, second) => ({ x: second / 60, y: kib / 1024 }));
  const [level, perMinute] = [mean(points.map(({ y }) => y)), slope(points)];
  return [
    { name: 'soak.memory', value: level, unit: 'MiB' },
    { name: 'soak.slope', value: perMinute, unit: 'MiB a minute' },
    { name: 'soak.drift', value: (1000 * perMinute) / level, unit: '% in 10 min', atMost: 5 },
    { name: 'soak.rate', value: (seen.matches * 3600) / seen.seconds, unit: 'an hour' },
    { name: 'soak.p99', value: percentile(seen.roundTrips, 99), unit: 'ms' },
    { name: 'soak.load', value: loadOf(seen, matches), unit: '% of pace', atLeast: 95 },
    { name: 'soak.failed', value: seen.failed, unit: 'matches', atMost: 0 },
  ];
}
