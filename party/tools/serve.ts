import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { openCafe } from '../../demo/partner/cafe.ts';
import { systemClock } from '../platform/clock.ts';
import { Tokens } from '../platform/tokens.ts';
import { server } from '../server.ts';
import { serverVariables } from './data-folder.ts';
import { freeLockFor } from './folder-lock.ts';
import { holdsStorybook, linkStorybook } from './storybook.ts';
import { outboundFor, workerdConfig } from './workerd-config.ts';

const workerd = (createRequire(import.meta.url)('workerd') as { default: string }).default;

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
}

export interface Served {
  port: number;
  /** The folder that it hands out. */
  site: string;
  /** The exit code, or `null` after a signal. */
  exited: Promise<number | null>;
  stop(signal?: NodeJS.Signals): Promise<void>;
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
}: ServeOptions): Promise<Served> {
  const variables = await serverVariables(data, env);
  // A weak secret is refused here, in one line, and not on every request.
  new Tokens(variables.VIRA_SECRET, systemClock);
  const rooms = path.join(data, 'rooms');
  await mkdir(rooms, { recursive: true });
  const lock = await freeLockFor(data);
  const cafe = variables.VIRA_MODE === 'production' ? undefined : await openCafe();
  if (cafe) variables.VIRA_DEMO_PARTNER = cafe.url;
  const parties = server.rooms.map(({ party }) => party);
  const config = workerdConfig({
    parties,
    variables: Object.keys(variables),
    hasLock: lock !== undefined,
    outbound: outbound ? [outbound] : outboundFor(variables.VIRA_MODE),
  });
  const build = await assemble(config, { entry, built, storybook });

  const child = spawn(
    workerd,
    [
      ...['serve', path.join(build, 'config.capnp'), '--control-fd=3'],
      // For the storage-less rooms of volatile parties.
      '--experimental',
      ...flags,
      `--socket-addr=http=${address}:${port}`,
      ...(lock ? [`--socket-addr=lock=unix:${lock}`] : []),
      `--directory-path=data=${rooms}`,
      `--directory-path=site=${path.join(build, 'site')}`,
    ],
    {
      env: { ...process.env, ...variables },
      stdio: ['ignore', 'inherit', 'inherit', 'pipe'],
    },
  );
  const exited = once(child, 'exit').then(async ([code]) => {
    cafe?.close();
    await rm(build, { recursive: true, force: true });
    if (lock) await rm(lock, { force: true });
    return code as number | null;
  });

  const listening = await portOf(child.stdio[3] as Readable);
  cafe?.meet(`http://127.0.0.1:${listening}`, variables.VIRA_ADMIN_TOKEN);

  return {
    port: listening,
    site: path.join(build, 'site'),
    exited,
    // On SIGTERM workerd waits for every socket to close. All that was told is already stored.
    async stop(signal = 'SIGINT') {
      child.kill(signal);
      await exited;
    },
  };
}

/** workerd writes a line of JSON to its control pipe for each socket that it listens on. */
async function portOf(control: Readable): Promise<number> {
  for await (const line of createInterface(control)) {
    const { socket, port } = JSON.parse(line) as { socket?: string; port: number };
    if (socket === 'http') return port;
  }
  throw new Error('The server stopped before it could listen.');
}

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
