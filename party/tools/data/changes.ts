import { readdirSync, readFileSync, watch, type FSWatcher } from 'node:fs';
import { setImmediate as breathe } from 'node:timers/promises';
import { ROOM_FILE } from './room-files.ts';

const queueLength = (): number =>
  Number(readFileSync('/proc/sys/fs/inotify/max_queued_events', 'utf8'));

/**
 * Which rooms' files Linux has seen change, so that a pause need not look at all the others. The
 * kernel drops events once its queue is full, and Node does not say so. But it then delivers the
 * whole queue in one turn, which is how a loss is known.
 */
export class Changes {
  readonly #watchers: FSWatcher[] = [];
  #names?: Set<string> = new Set();
  #inThisTurn = 0;
  /** A folder is not being watched, so no later answer is whole either. */
  #isBlind = false;

  constructor(
    data: string,
    private readonly mostInATurn = queueLength() / 2,
  ) {
    const goBlind = (): void => void (this.#isBlind = true);
    const follow = (folder: string, hear: (file: string) => void): void => {
      const watcher = watch(`${data}/${folder}`, (_, file) => hear(`${folder}/${file}`));
      this.#watchers.push(watcher.on('error', goBlind).unref());
    };
    follow('rooms', goBlind);
    for (const party of readdirSync(`${data}/rooms`, { withFileTypes: true })) {
      if (party.isDirectory()) follow(`rooms/${party.name}`, (name) => this.#hear(name));
    }
  }

  /** All that were written, made or removed since the last call, or nothing if some may be missing. */
  async take(): Promise<Set<string> | undefined> {
    // Between two of these the event loop has read the kernel's queue.
    await breathe();
    await breathe();
    const names = this.#names;
    this.#names = new Set();
    return this.#isBlind ? undefined : names;
  }

  close(): void {
    for (const watcher of this.#watchers) watcher.close();
  }

  #hear(name: string): void {
    if (this.#inThisTurn++ === 0) setImmediate(() => (this.#inThisTurn = 0));
    if (this.#inThisTurn >= this.mostInATurn) this.#names = undefined;
    if (ROOM_FILE.test(name)) this.#names?.add(name);
  }
}
