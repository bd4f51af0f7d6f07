import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { log } from '../platform/log.ts';
import { dataFolder } from './data-folder.ts';
import { IS_PACKED, PACKED_ARCADE, STORYBOOK } from './paths.ts';
import { lacksOf } from './production.ts';
import { assertFree, choicesIn, type Choices } from './serve-options.ts';
import { hostOf, serve, type Served } from './serve.ts';
import { buildStorybook, canBuildStorybook, holdsStorybook, linkStorybook } from './storybook.ts';

const CALL = IS_PACKED ? 'npx vira-arcade serve' : 'npm start --';

const USAGE = `Usage: ${CALL} [--production] [--host] [--address IP] [--port N]

  --production  for real players and money (VIRA_MODE=production); it names all that it needs
  --host        also listen on the local network, and print an address that a phone can open
  --address IP  listen on this address (VIRA_ADDRESS, or 127.0.0.1)
  --port N      listen on this port (PORT, or 1999)

VIRA_DATA names the data folder, and VIRA_METRICS_PORT a port for Prometheus.`;

/** How long requests that are under way get to end. */
const GRACE_MS = 500;

/** `npm start` and `vira-arcade serve`. It gives the exit code once the server has stopped. */
export async function serveCommand(
  args: string[],
  built = IS_PACKED ? PACKED_ARCADE : undefined,
): Promise<number> {
  try {
    const choices = choicesIn(args, process.env);
    if (choices.wantsHelp) {
      console.log(USAGE);
      return 0;
    }
    if (choices.isProduction) assertReady();
    await assertFree(choices.place, 'PORT or --port');
    if (choices.metrics) await assertFree(choices.metrics, 'VIRA_METRICS_PORT');
    return await run(choices, built);
  } catch (error) {
    console.error(`Vira Arcade could not start: ${(error as Error).message}`);
    return 1;
  }
}

function assertReady(): void {
  const lacks = lacksOf(process.env).map(({ variable, fix }) => `\n  ${variable}: ${fix}`);
  if (lacks.length > 0) throw new Error(`production needs these variables.\n${lacks.join('')}`);
}

async function run(choices: Choices, built?: string): Promise<number> {
  const { isProduction, place } = choices;
  const env = { ...process.env, ...(isProduction && { VIRA_MODE: 'production' }) };
  const data = dataFolder();
  const served = await serve({
    ...place,
    data,
    env,
    built,
    storybook: STORYBOOK,
    packs: isProduction,
  });
  const stopping = askedToStop();
  const ended = new AbortController();
  let chore: Promise<void> | undefined;
  let isAsked: boolean;
  try {
    const metrics = await openMetrics(choices, served, data, ended.signal);
    const { port, pid } = served;
    if (isProduction)
      log(env, { level: 'info', event: 'start', ...place, port, metrics, pid, data });
    else greet(place.address, port, data, metrics);
    if (!built) await (await import('esbuild')).stop();
    if (!isProduction) chore = supplyStorybook(served, ended.signal);
    isAsked = await Promise.race([stopping.then(() => true), served.exited.then(() => false)]);
  } finally {
    ended.abort();
    await Promise.all([drain(served), chore]);
  }

  // Whatever its own code, an end that nobody asked for is a failure, so that a supervisor restarts.
  const code = await served.exited;
  if (isProduction) {
    log(env, isAsked ? { level: 'info', event: 'stop' } : { level: 'error', event: 'crash', code });
  } else if (!isAsked) console.error('Vira Arcade stopped, because workerd did.');
  return isAsked ? 0 : 1;
}

/** On SIGTERM workerd ends its requests, then waits for every socket. Players reconnect anyway. */
async function drain(served: Served): Promise<void> {
  const patience = setTimeout(() => void served.stop('SIGKILL'), GRACE_MS);
  await served.stop('SIGTERM');
  clearTimeout(patience);
}

/** Gives the address of the metrics, if they are asked for. */
async function openMetrics(
  { metrics: place }: Choices,
  served: Served,
  data: string,
  ended: AbortSignal,
): Promise<string | undefined> {
  if (!place) return undefined;
  const server = await (await import('./metrics.ts')).serveMetrics(served, data, place);
  ended.addEventListener('abort', () => server.close().closeAllConnections());
  return `http://${hostOf(place.address)}:${(server.address() as AddressInfo).port}/metrics`;
}

function greet(address: string, port: number, data: string, metrics?: string): void {
  const onNetwork = address === '0.0.0.0' || address === '::';
  const host = onNetwork || address === '127.0.0.1' ? 'localhost' : hostOf(address);
  console.log(`\nVira Arcade is running.\n\n  Play here:   http://${host}:${port}/`);
  const phones = onNetwork ? networkAddresses().map((ip) => `http://${ip}:${port}/`) : [];
  const fallback = onNetwork ? 'this machine is on no network' : `run ${CALL} --host`;
  for (const line of phones.length > 0 ? phones : [fallback]) console.log(`  On a phone:  ${line}`);
  console.log(`  Data:        ${data}`);
  if (metrics) console.log(`  Metrics:     ${metrics}`);
}

/** Only once the games are up. */
async function supplyStorybook({ site }: Served, signal: AbortSignal): Promise<void> {
  if (holdsStorybook(STORYBOOK) || !canBuildStorybook()) return;
  console.log('\nBuilding Storybook in the background…');
  try {
    await buildStorybook(signal);
    await linkStorybook(site, STORYBOOK);
    console.log('Storybook is ready, at /storybook/.');
  } catch (error) {
    if (!signal.aborted) console.error((error as Error).message);
  }
}

function askedToStop(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
    // A signal sent to npm ends the shell that it ran us in, and never reaches us.
    const shell = process.ppid;
    if (process.env.npm_lifecycle_event) {
      setInterval(() => process.ppid !== shell && resolve(), 250).unref();
    }
  });
}

function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}
