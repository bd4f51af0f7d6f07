import { seasonAt } from '../../seasons/protocol.ts';
import { scoreOf } from './board.ts';
import { median } from './median.ts';
import { claimsOnce } from './season-claim.ts';
import { freePort, HeapGauge } from './season-heap.ts';
import { withServer } from './server.ts';

interface Freeze {
  /** The median, from the alarm of a room with nothing in memory until its write is on disk. */
  ms: number;
  /** The most keys that one freeze wrote or deleted. */
  keys: number;
}

export interface SeasonFigures {
  /** Of 10,000 players. */
  small: Freeze;
  /** Of 100,000 players. */
  large: Freeze;
  /**
   * The most heap in use, garbage included, read after every freeze and every player's claims.
   * All rooms share that heap, so it bounds any one of them. SQLite's page cache is outside it.
   */
  heapMb: number;
  sampled: number;
  /** How many of them claimed the right prize exactly once. */
  paidOnce: number;
}

const SMALL = 10_000;
const LARGE = 100_000;
/** Every one of these places is sampled, since the edges of all the brackets are among them. */
const TOP = 101;
const AT_ONCE = 8;

/** The top places, and the others evenly down to the last. */
function sample(size: number): { player: number; rank: number }[] {
  const order = Array.from({ length: LARGE }, (_, player) => player).sort(
    (a, b) => scoreOf(b) - scoreOf(a) || a - b,
  );
  const spread = (i: number): number => Math.round(((i + 1) * (LARGE - TOP)) / (size - TOP));
  const lower = new Set(Array.from({ length: size - TOP }, (_, i) => TOP + spread(i)));
  return order
    .map((player, i) => ({ player, rank: i + 1 }))
    .filter(({ rank }) => rank <= TOP || lower.has(rank));
}

/** Closes two seasons of Dragon Fusion on workerd, with storage on disk, and claims over HTTP. */
export async function measureSeason({ quick }: { quick: boolean }): Promise<SeasonFigures> {
  const port = await freePort();
  const measure = async (url: string): Promise<SeasonFigures> => {
    const gauge = await HeapGauge.attach(port);
    return closeAndClaim(url, gauge, quick).finally(() => gauge.close());
  };
  const flags = [`--inspector-addr=127.0.0.1:${port}`];
  return withServer(measure, { entry: 'party/tools/bench/season-worker.ts', flags });
}

async function closeAndClaim(
  url: string,
  gauge: HeapGauge,
  quick: boolean,
): Promise<SeasonFigures> {
  // Seasons that are still to come, so that no alarm rings but those that are asked for.
  const next = seasonAt(Date.now()).number + 1;
  const act = async (verb: string, players: number, player = 0): Promise<unknown> => {
    const season = players === SMALL ? next : next + 1;
    const response = await fetch(
      `${url}/${verb}?season=${season}&players=${players}&player=${player}`,
    );
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
  const freeze = async (players: number): Promise<Freeze> => {
    await act('open', players);
    const start = performance.now();
    const keys = (await act('close', players)) as number;
    const ms = performance.now() - start;
    await gauge.read();
    return { ms, keys };
  };

  for (const players of [SMALL, LARGE]) await act('fill', players);
  // Seeding builds a whole board in memory, which no room does.
  await gauge.collectGarbage();
  const [small, large]: [Freeze[], Freeze[]] = [[], []];
  while (large.length < (quick ? 9 : 51)) {
    small.push(await freeze(SMALL));
    large.push(await freeze(LARGE));
  }

  const waiting = sample(quick ? 120 : 1000);
  const sampled = waiting.length;
  let paidOnce = 0;
  const claimInTurn = async (): Promise<void> => {
    for (let it = waiting.pop(); it; it = waiting.pop()) {
      const token = (await act('enrol', LARGE, it.player)) as string;
      if (await claimsOnce(url, { token, rank: it.rank })) paidOnce++;
      await gauge.read();
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, claimInTurn));
  return { small: sumUp(small), large: sumUp(large), heapMb: gauge.peakMb, sampled, paidOnce };
}

const sumUp = (freezes: Freeze[]): Freeze => ({
  ms: median(freezes.map(({ ms }) => ms)),
  keys: Math.max(...freezes.map(({ keys }) => keys)),
});
