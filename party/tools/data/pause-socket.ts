import { once } from 'node:events';
import { chmod, mkdtemp, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { CAN_PAUSE, LONGEST_PAUSE_MS, type Pauser } from './pause.ts';

// A backup asks the server's own process to pause workerd: `pause`, `paused`, `resume`, `held`.
// So no signal goes to a stale pid, and a backup that dies or hangs cannot leave workerd stopped.

/** In the data folder, since a service or a container may not share its /tmp with a backup. */
const NAME = 'pause.sock';

/** A socket's path is limited to about 100 bytes, so it is reached by a short link to its folder. */
async function byShortPath<Value>(
  data: string,
  use: (socket: string) => Promise<Value>,
): Promise<Value> {
  const folder = await mkdtemp(path.join(tmpdir(), 'vira-'));
  try {
    await symlink(data, path.join(folder, 'data'));
    return await use(path.join(folder, 'data', NAME));
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Gives `undefined` once the other end has gone. */
function listenerTo(socket: Socket): () => Promise<string | undefined> {
  const lines = createInterface(socket)[Symbol.asyncIterator]();
  socket.on('error', () => undefined);
  return () =>
    lines.next().then(
      ({ value }) => value as string | undefined,
      () => undefined,
    );
}

async function attend(socket: Socket, pauser: Pauser): Promise<void> {
  const hear = listenerTo(socket);
  if ((await hear()) !== 'pause') return;
  await pauser.during(async (timeUp) => {
    timeUp.throwIfAborted();
    socket.write('paused\n');
    const word = await Promise.race([hear(), once(timeUp, 'abort')]);
    if (word === 'resume') socket.write('held\n');
  });
}

/** The server's end. It gives the function that closes it. */
export async function offerPauses(data: string, pauser: Pauser): Promise<() => Promise<void>> {
  const file = path.join(data, NAME);
  const server = createServer((socket) => {
    void attend(socket.unref(), pauser)
      .catch(() => undefined)
      .finally(() => socket.end());
  }).unref();
  await rm(file, { force: true });
  await byShortPath(data, (socket) => once(server.listen(socket), 'listening'));
  await chmod(file, 0o600);
  return () => {
    server.close();
    return rm(file, { force: true });
  };
}

/** A line to the server that runs on this folder, if one does. */
export async function dial(data: string): Promise<Socket | undefined> {
  if (!CAN_PAUSE) return undefined;
  return byShortPath(data, async (address) => {
    const socket = connect(address);
    try {
      await once(socket, 'connect');
      return socket;
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (['ENOENT', 'ECONNREFUSED'].includes(code)) return undefined;
      throw error;
    }
  });
}

export async function assertUnused(data: string): Promise<void> {
  if ((await dial(data))?.destroy()) throw new Error(`A server is using ${data}. Stop it first.`);
}

/** Does the work while that server stands still, or fails. It gives how long that took, in ms. */
export async function whilePaused(server: Socket, work: () => Promise<unknown>): Promise<number> {
  const hear = listenerTo(server);
  try {
    server.write('pause\n');
    if ((await hear()) !== 'paused') throw new Error('The server did not pause.');
    const start = performance.now();
    await work();
    server.write('resume\n');
    if ((await hear()) === 'held') return performance.now() - start;
    throw new Error(
      `The server went on before the copy was made: it waits ${LONGEST_PAUSE_MS / 1000} s at most. ` +
        'Try again, or back up a snapshot of its file system.',
    );
  } finally {
    server.destroy();
  }
}
