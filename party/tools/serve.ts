import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { openCafe } from '../../demo/partner/cafe.ts';
import { systemClock } from '../platform/clock.ts';
import { METER_PATH } from '../platform/hosts/watch.ts';
import { logFault } from '../platform/log.ts';
import type { Readings } from '../platform/meter.ts';
import { Tokens } from '../platform/tokens.ts';
import { server } from '../server.ts';
import { startCaretaker, sweepAtStart } from './data/caretaker.ts';
import { spreadOverdueAlarms } from './data/overdue.ts';
import { roomsFolder, serverVariables } from './data-folder.ts';
import { freeLockFor } from './folder-lock.ts';
import { precompress } from './precompress.ts';
import { holdsStorybook, linkStorybook } from './storybook.ts';
import { outboundFor, workerdConfig } from './workerd-config.ts';
import { portOf, relayOutput, tether } from './workerd-process.ts';

const workerd = (createRequire(import.meta.url)('workerd') as { default: string }).default;

const READING_MS = 10_000;
const LOOPBACK_OF: Partial<Record<string, string>> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

export interface ServeOptions {
  /** 0 picks a free one. */
  port: number;
  address: string;
  data: string;
  /** By default, this process's own. */
  env?: NodeJS.ProcessEnv;
  /** The worker's source, for a benchmark that brings its own. */
  entry?: string;
  /** What `buildArcade` made, for the package, and for tests that start many servers. */
  built?: string;
  /** More of workerd's own, for a benchmark. */
  flags?: string[];
  /** `local` lets rooms reach a test's own mocks, and nothing else. */
  outbound?: 'local';
  /** A folder to serve at `/storybook/`, if a build is there. */
  storybook?: string;
  /** Whether to compress the site's files ahead, in the background. */
  packs?: boolean;
}

export interface Served {
  port: number;
  /** workerd's. */
  pid: number;
  /** The folder that it hands out. */
  site: string;
  /** The exit code, or `null` after a signal. */
  exited: Promise<number | null>;
  stop(signal?: NodeJS.Signals): Promise<void>;
  /** What the server has counted since it started. */
  readings(): Promise<Readings>;
  /** Removes the files of empty rooms now, as it does every hour, and gives how many. */
  sweep(): Promise<number>;
}

/** Builds everything into a folder of its own, and runs it on workerd. Resolves once it listens. */
export async function serve({
  port,
  address,
  data,
  env,
  entry,
  built,
  flags = [],
  outbound,
  storybook,
  packs,
}: ServeOptions): Promise<Served> {
  const rooms = await roomsFolder(data);
  const variables = await serverVariables(data, env);
  // A weak secret is refused here, in one line, and not on every request.
  const tokens = new Tokens(variables.VIRA_SECRET, systemClock);
  const lock = await freeLockFor(data);
  await sweepAtStart(data);
  const descriptors = Number(variables.VIRA_DESCRIPTORS);
  if (descriptors) spreadOverdueAlarms(data, descriptors, systemClock.now());
  const isProduction = variables.VIRA_MODE === 'production';
  const cafe = isProduction ? undefined : await openCafe();
  if (cafe) variables.VIRA_DEMO_PARTNER = cafe.url;
  const parties = server.rooms.map(({ party }) => party);
  const config = workerdConfig({
    parties,
    variables: Object.keys(variables),
    hasLock: lock !== undefined,
    outbound: outbound ? [outbound] : outboundFor(variables.VIRA_MODE),
  });
  const build = await assemble(config, { entry, built, storybook });
  const site = path.join(build, 'site');

  const child = spawn(
    workerd,
    [
      ...['serve', path.join(build, 'config.capnp'), '--control-fd=3'],
      // For the storage-less rooms of volatile parties.
      '--experimental',
      ...flags,
      `--socket-addr=http=${hostOf(address)}:${port}`,
      ...(lock ? [`--socket-addr=lock=unix:${lock}`] : []),
      `--directory-path=data=${rooms}`,
      `--directory-path=site=${site}`,
    ],
    {
      env: { ...process.env, ...variables },
      stdio: ['ignore', isProduction ? 'pipe' : 'inherit', 'pipe', 'pipe'],
    },
  );
  tether(child, build);
  const relayed = relayOutput(child, variables);
  const report = (error: unknown): void => logFault(variables, error);
  const caretaker = startCaretaker(data, child, report);
  const ended = new AbortController();
  const packing = packs ? precompress(site, ended.signal).catch(report) : undefined;
  const exited = once(child, 'exit').then(async ([code]) => {
    // A folder cannot be removed while files are still written into it.
    ended.abort();
    await Promise.all([relayed, packing]);
    await (await caretaker).close();
    cafe?.close();
    await rm(build, { recursive: true, force: true });
    if (lock) await rm(lock, { force: true });
    return code as number | null;
  });

  const [listening, { sweep }] = await Promise.all([portOf(child.stdio[3] as Readable), caretaker]);
  const origin = `http://${hostOf(LOOPBACK_OF[address] ?? address)}:${listening}`;
  cafe?.meet(origin, variables.VIRA_ADMIN_TOKEN);

  return {
    port: listening,
    pid: child.pid ?? 0,
    site,
    exited,
    sweep,
    // On SIGTERM workerd waits for every socket to close. All that was told is already stored.
    async stop(signal = 'SIGINT') {
      child.kill(signal);
      await exited;
    },
    async readings() {
      const headers = { Authorization: `Bearer ${await tokens.credential()}` };
      const signal = AbortSignal.timeout(READING_MS);
      const response = await fetch(origin + METER_PATH, { headers, signal });
      if (!response.ok) throw new Error(await response.text());
      return (await response.json()) as Readings;
    },
  };
}

/** An address as it is written before a port. */
export const hostOf = (address: string): string =>
  address.includes(':') ? `[${address}]` : address;

async function assemble(
  config: string,
  { entry, built, storybook }: Partial<ServeOptions>,
): Promise<string> {
  const build = await mkdtemp(path.join(tmpdir(), 'vira-arcade-'));
  await Promise.all([
    // The package has no compiler, and never comes to ask for one.
    built
      ? cp(built, build, { recursive: true })
      : import('./build.ts').then(({ buildArcade }) => buildArcade(build, entry)),
    writeFile(path.join(build, 'config.capnp'), config),
  ]);
  if (storybook && holdsStorybook(storybook)) {
    await linkStorybook(path.join(build, 'site'), storybook);
  }
  return build;
}
