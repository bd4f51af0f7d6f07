// The arcade's server as `launch` runs it: workerd, and the Node process that watches over it.
import { once } from 'node:events';
import { withServer } from '../server.ts';
import { PROXY_HEADER } from './http.ts';

const released = Promise.race([once(process, 'disconnect'), once(process, 'SIGINT')]);

async function announce(url: string): Promise<void> {
  process.send?.(Number(new URL(url).port));
  await released;
}

await withServer(announce, { built: process.argv[2], env: { VIRA_PROXY_HEADER: PROXY_HEADER } });
