import { once } from 'node:events';
import { createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { parseArgs } from 'node:util';
import * as esbuild from 'esbuild';
import { dataFolder } from './data-folder.ts';
import { STORYBOOK } from './paths.ts';
import { serve } from './serve.ts';

const USAGE = `Usage: npm start [-- --host] [-- --port N]

  --host     also listen on the local network, and print an address that a phone can open
  --port N   listen on this port (PORT, or 1999)

VIRA_DATA names the data folder, and VIRA_SECRET the signing secret.`;

async function start(): Promise<void> {
  const { values } = parseArgs({
    options: { host: { type: 'boolean' }, port: { type: 'string' }, help: { type: 'boolean' } },
  });
  if (values.help) return console.log(USAGE);
  // npm keeps `npm start --host` for itself, and passes it on as a variable.
  const onNetwork = values.host ?? process.env.npm_config_host === 'true';
  const address = onNetwork ? '0.0.0.0' : '127.0.0.1';
  const wanted = portOf((values.port ?? process.env.PORT ?? '') || '1999');
  await assertFree(wanted, address);

  const served = await serve({ port: wanted, address, data: dataFolder(), storybook: STORYBOOK });
  console.log(`\nVira Arcade is running.\n\n  Play here:   http://localhost:${served.port}/`);
  const phones = onNetwork ? networkAddresses().map((ip) => `http://${ip}:${served.port}/`) : [];
  const fallback = onNetwork ? 'this machine is on no network' : 'run npm start -- --host';
  for (const line of phones.length > 0 ? phones : [fallback]) console.log(`  On a phone:  ${line}`);

  await esbuild.stop();
  const code = await Promise.race([served.exited, askedToStop().then(() => 0)]);
  await served.stop();
  process.exitCode = code ?? 1;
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

await start().catch((error: unknown) => {
  console.error(`Vira Arcade could not start: ${(error as Error).message}`);
  process.exitCode = 1;
});
