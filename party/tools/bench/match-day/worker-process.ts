// The arcade's server as `launch` runs it: workerd, and the Node process that watches over it.
import { once } from 'node:events';
import { withServer } from '../server.ts';

const released = Promise.race([once(process, 'disconnect'), once(process, 'SIGINT')]);

async function announce(url: string): Promise<void> {
  process.send?.(Number(new URL(url).port));
  await released;
}

await withServer(announce, undefined, undefined, process.argv[2]);
