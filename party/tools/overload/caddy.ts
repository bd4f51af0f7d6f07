import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';
import { inProject } from '../paths.ts';

/** Loopback only, and nothing left behind. */
const FOR_A_TRIAL = [
  'admin off',
  'persist_config off',
  'storage_clean_interval off',
  'default_bind 127.0.0.1',
];

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Runs the shipped Caddyfile, without TLS, in front of a server. Gives its address. */
export async function caddyBefore(upstream: string, until: AbortSignal): Promise<string> {
  const shipped = await readFile(inProject('deploy/machine/Caddyfile'), 'utf8');
  const port = await freePort();
  const caddy = spawn('caddy', ['run', '--adapter', 'caddyfile', '--config', '-'], {
    env: { ...process.env, ARCADE_HOST: `:${port}`, ARCADE_UPSTREAM: new URL(upstream).host },
    stdio: ['pipe', 'ignore', 'pipe'],
  });
  until.addEventListener('abort', () => caddy.kill('SIGKILL'));
  await once(caddy, 'spawn');
  caddy.stdin.end(shipped.replace(/^\{$/m, ['{', ...FOR_A_TRIAL].join('\n')));
  const said: string[] = [];
  for await (const line of createInterface(caddy.stderr)) {
    said.push(line);
    if (line.includes('serving initial configuration')) {
      setImmediate(() => caddy.stderr.resume());
      return `http://127.0.0.1:${port}`;
    }
  }
  throw new Error(`Caddy stopped before it listened: ${said.at(-1)}`);
}
