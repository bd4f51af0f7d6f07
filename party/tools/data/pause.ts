import type { ChildProcess } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

/** Under the time that a room waits for another's answer, so a pause fails no call. */
export const LONGEST_PAUSE_MS = 3000;

/** It takes /proc to see that a process has stopped, and which files it has open. */
export const CAN_PAUSE = process.platform === 'linux';

/** It must end when its signal says that time is up. */
type Work<Value> = (timeUp: AbortSignal) => Value | Promise<Value>;

/**
 * Holds workerd still with SIGSTOP. Its files are then what a `kill -9` would leave, and nothing
 * changes them. Pauses take turns, or the end of one would cut another short.
 */
export class Pauser {
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly workerd: ChildProcess,
    private readonly longestMs = LONGEST_PAUSE_MS,
  ) {}

  during<Value>(work: Work<Value>): Promise<Value> {
    const done = this.#queue.then(() => this.#hold(work));
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #hold<Value>(work: Work<Value>): Promise<Value> {
    const { workerd } = this;
    const timeUp = AbortSignal.timeout(this.longestMs);
    if (!workerd.kill('SIGSTOP')) throw new Error('workerd is not running.');
    try {
      // A signal is only a request, and a thread that is in mid-write finishes that first.
      while (!isStopped(Number(workerd.pid))) await sleep(1, undefined, { signal: timeUp });
      return await work(timeUp);
    } finally {
      workerd.kill('SIGCONT');
    }
  }
}

/** Linux gives a thread's state after its name, which is in brackets. */
function isStopped(pid: number): boolean {
  return readdirSync(`/proc/${pid}/task`).every((thread) => {
    const stat = readFileSync(`/proc/${pid}/task/${thread}/stat`, 'utf8');
    return stat.slice(stat.lastIndexOf(')')).startsWith(') T');
  });
}
