import { once } from 'node:events';
import { createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { parseArgs } from 'node:util';
import { dataFolder } from './data-folder.ts';
import { IS_PACKED, PACKED_ARCADE, STORYBOOK } from './paths.ts';
import { serve, type Served } from './serve.ts';
import { buildStorybook, canBuildStorybook, holdsStorybook, linkStorybook } from './storybook.ts';

const CALL = IS_PACKED ? 'npx vira-arcade serve' : 'npm start --';

const USAGE = `Usage: ${CALL} [--host] [--port N]

  --host     also listen on the local network, and print an address that a phone can open
  --port N   listen on this port (PORT, or 1999)

VIRA_DATA names the data folder, and VIRA_SECRET the signing secret.`;

/** `npm start` and `vira-arcade serve`. It gives the exit code once the server has stopped. */
export async function serveCommand(args: string[]): Promise<number> {
  try {
    const { values } = parseArgs({
      args,
      options: { host: { type: 'boolean' }, port: { type: 'string' }, help: { type: 'boolean' } },
    });
    if (values.help) {
      console.log(USAGE);
      return 0;
    }
    // npm keeps `npm start --host` for itself, and passes it on as a variable.
    const onNetwork = values.host ?? process.env.npm_config_host === 'true';
    return await run(portOf((values.port ?? process.env.PORT ?? '') || '1999'), onNetwork);
  } catch (error) {
    console.error(`Vira Arcade could not start: ${(error as Error).message}`);
    return 1;
  }
}

async function run(port: number, onNetwork: boolean): Promise<number> {
  const address = onNetwork ? '0.0.0.0' : '127.0.0.1';
  await assertFree(port, address);
  const data = dataFolder();
  const built = IS_PACKED ? PACKED_ARCADE : undefined;
  const served = await serve({ port, address, data, built, storybook: STORYBOOK });
  const stopping = askedToStop();

  console.log(`\nVira Arcade is running.\n\n  Play here:   http://localhost:${served.port}/`);
  const phones = onNetwork ? networkAddresses().map((ip) => `http://${ip}:${served.port}/`) : [];
  const fallback = onNetwork ? 'this machine is on no network' : `run ${CALL} --host`;
  for (const line of phones.length > 0 ? phones : [fallback]) console.log(`  On a phone:  ${line}`);
  console.log(`  Data:        ${data}`);

  if (!built) await (await import('esbuild')).stop();
  const ended = new AbortController();
  const storybook = supplyStorybook(served, ended.signal);
  const code = await Promise.race([served.exited, stopping.then(() => 0)]);
  ended.abort();
  await storybook;
  await served.stop();
  return code ?? 1;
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

function portOf(text: string): number {
  if (/^\d{1,5}$/.test(text.trim()) && Number(text) < 65_536) return Number(text);
  throw new Error(`"${text}" is not a port. Use a number from 0 to 65535.`);
}

async function assertFree(port: number, address: string): Promise<void> {
  const probe = createServer().listen(port, address);
  await once(probe, 'listening').catch((error: unknown) => {
    const inUse = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw inUse ? new Error(`Port ${port} is in use. Choose another with PORT or --port.`) : error;
  });
  await once(probe.close(), 'close');
}

function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}
