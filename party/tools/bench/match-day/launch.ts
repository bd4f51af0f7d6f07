import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buildArcade } from '../../build.ts';
import type { Contestant, Players } from './contestant.ts';

export type Connect = (url: string) => Players;

/** Waits for a server's process, which sends its port and ends when we disconnect. */
export async function listening(
  child: ChildProcess,
  name: string,
): Promise<{ url: string; pid: number; stop: () => Promise<void> }> {
  const exited = once(child, 'exit');
  const [port] = (await Promise.race([once(child, 'message'), exited.then(() => [])])) as number[];
  if (!port || !child.pid) throw new Error(`${name} stopped before it listened.`);
  return {
    url: `http://127.0.0.1:${port}`,
    pid: child.pid,
    async stop() {
      if (child.connected) child.disconnect();
      await exited;
    },
  };
}

/** Starts a server as a process of its own. */
export async function launch(
  script: string,
  args: string[],
  connect: Connect,
): Promise<Contestant> {
  const child = fork(script, args, {
    execArgv: script.endsWith('.ts') ? ['--import', 'tsx'] : [],
    env: script.endsWith('.ts') ? process.env : { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const { url, pid, stop } = await listening(child, path.basename(script));
  const players = connect(url);
  return {
    url,
    players,
    pid,
    stop() {
      players.close?.();
      return stop();
    },
  };
}

/** Runs a worker as `serve` does. It is built here, so that no compiler counts as the server. */
export async function launchWorker(entry: string, connect: Connect): Promise<Contestant> {
  const built = await mkdtemp(path.join(tmpdir(), 'vira-bench-'));
  try {
    await buildArcade(built, entry);
    return await launch(path.join(import.meta.dirname, 'worker-process.ts'), [built], connect);
  } finally {
    await rm(built, { recursive: true });
  }
}
