import { setMaxListeners } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { median } from '../bench/median.ts';
import { buildArcade } from '../build.ts';
import { caddyBefore } from './caddy.ts';
import { FLOODS, FLOODS_FOR_A_PROXY, type Flood } from './floods.ts';
import { Match, Player } from './player.ts';
import { crampedServer } from './server.ts';

const LIMIT = 1024;
const [ARRIVALS, AT_ONCE, MATCHES] = [2000, 32, 3];
const RECOVERY_SECONDS = 90;

const outcomeOf = (work: Promise<unknown>): Promise<string> =>
  work.then(
    () => 'taken',
    (error: unknown) => (error as Error).message,
  );

/** How long each arrival waited, by its outcome. */
async function pour(arrive: () => Promise<unknown>): Promise<Map<string, number[]>> {
  const waits = new Map<string, number[]>();
  let left = ARRIVALS;
  const lane = async (): Promise<void> => {
    while (left-- > 0) {
      const from = performance.now();
      const outcome = await outcomeOf(arrive());
      waits.set(outcome, [...(waits.get(outcome) ?? []), performance.now() - from]);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
  return waits;
}

async function secondsToAdmit(url: string): Promise<number | undefined> {
  for (let seconds = 0; seconds < RECOVERY_SECONDS; seconds++) {
    const player = new Player(url);
    const outcome = await outcomeOf(player.seek('bot'));
    player.leave();
    if (outcome === 'taken') return seconds;
    await sleep(1000);
  }
  return undefined;
}

/** Floods a server of its own while matches are played, and says whether it held. */
async function withstands(built: string, flood: Flood, isProxied: boolean): Promise<boolean> {
  const server = await crampedServer(built, LIMIT);
  const [over, stopped] = [new AbortController(), new AbortController()];
  setMaxListeners(0, over.signal);
  try {
    const url = isProxied ? await caddyBefore(server.url, stopped.signal) : server.url;
    const matches: Match[] = [];
    while (matches.length < MATCHES) matches.push(await Match.begin(url));
    const [waits, ...ends] = await Promise.all([
      pour(() => flood(url, over.signal)),
      ...matches.map((match) => outcomeOf(match.play())),
    ]);
    over.abort();
    for (const [outcome, all] of waits) {
      console.log(`  ${all.length} ${outcome}, median ${Math.round(median(all))} ms`);
    }
    const failures = ends.filter((it) => it !== 'taken');
    console.log(`  ${MATCHES - failures.length} of ${MATCHES} matches ended`, ...failures);
    console.log(`  ${server.peak()} of ${LIMIT} descriptors at most`);
    const seconds = server.isUp() ? await secondsToAdmit(url) : undefined;
    if (!server.isUp()) console.log('  workerd exited');
    else
      console.log(`  a newcomer got in ${seconds === undefined ? 'never' : `after ${seconds} s`}`);
    return failures.length === 0 && seconds !== undefined;
  } finally {
    over.abort();
    stopped.abort();
    await server.stop();
  }
}

const { values, positionals: named } = parseArgs({
  options: { caddy: { type: 'boolean', default: false } },
  allowPositionals: true,
});
const floods: Partial<Record<string, Flood>> = { ...FLOODS, ...FLOODS_FOR_A_PROXY };
if (named.some((name) => !Object.hasOwn(floods, name))) {
  console.error(`Choose from: ${Object.keys(floods).join(', ')}.`);
  process.exit(2);
}

const built = await mkdtemp(path.join(tmpdir(), 'vira-overload-'));
await buildArcade(built);
let hasHeld = true;
for (const name of named.length > 0 ? named : Object.keys(values.caddy ? floods : FLOODS)) {
  console.log(name);
  hasHeld = (await withstands(built, floods[name] as Flood, values.caddy)) && hasHeld;
}
await rm(built, { recursive: true });
process.stdout.write('', () => process.exit(hasHeld ? 0 : 1));
