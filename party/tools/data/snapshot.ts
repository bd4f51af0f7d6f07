import { constants, copyFileSync, mkdirSync, rmSync, type BigIntStats } from 'node:fs';
import path from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { Changes } from './changes.ts';
import { dial, whilePaused } from './pause-socket.ts';
import { CAN_PAUSE } from './pause.ts';
import { eachRoomFile, FILES_AT_A_TIME, statOf } from './room-files.ts';

/** Those that the server made for itself. One that is set by a variable is not in the folder. */
export const SECRETS = ['secret', 'admin-token'];

/** File times are coarse, so a file that was written this recently can change and keep its time. */
const COARSEST_MS = 2000;
/** Before the pause, the copy catches up this many times at most, or until a pass is this quick. */
const WARM_UP = { passes: 5, quickMs: 200 };

/** A copy of a data folder, which each pass brings up to date. */
class Copy {
  readonly #files = new Map<string, { version: string; isSettled: boolean; pass: number }>();
  #pass = 0;

  constructor(
    private readonly from: string,
    private readonly to: string,
  ) {}

  get names(): string[] {
    return [...this.#files.keys()].sort();
  }

  /** Says whether anything was seen to differ from the pass before. */
  async update(): Promise<boolean> {
    const pass = ++this.#pass;
    let hasChanged = false;
    const visit = (name: string, { ino, size, mtimeNs, mtimeMs }: BigIntStats): void => {
      const version = `${ino} ${size} ${mtimeNs}`;
      const known = this.#files.get(name);
      hasChanged ||= known?.version !== version;
      if (known?.version === version && known.isSettled) return void (known.pass = pass);
      const isSettled = Date.now() - Number(mtimeMs) > COARSEST_MS;
      if (this.#copy(name)) this.#files.set(name, { version, isSettled, pass });
    };
    await eachRoomFile(this.from, visit);
    for (const name of SECRETS) {
      const stat = statOf(path.join(this.from, name));
      if (stat) visit(name, stat);
    }
    for (const [name, file] of this.#files) {
      if (file.pass === pass) continue;
      this.#drop(name);
      hasChanged = true;
    }
    return hasChanged;
  }

  /** A pass over the only files that can have changed. */
  async refresh(names: Iterable<string>): Promise<void> {
    let seen = 0;
    for (const name of names) {
      if (!this.#copy(name)) this.#drop(name);
      else this.#files.set(name, { version: '', isSettled: false, pass: this.#pass });
      if (++seen % FILES_AT_A_TIME === 0) await breathe();
    }
  }

  #drop(name: string): void {
    rmSync(path.join(this.to, name), { force: true });
    this.#files.delete(name);
  }

  /** A log goes when its room is put to sleep, which may be this very moment. */
  #copy(name: string): boolean {
    const [source, target] = [path.join(this.from, name), path.join(this.to, name)];
    mkdirSync(path.dirname(target), { recursive: true });
    try {
      copyFileSync(source, target, constants.COPYFILE_FICLONE);
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return false;
      throw error;
    }
  }
}

/**
 * Copies every room as it was at one instant. Most of the copying is done while the server runs, and
 * a last pass over what changed while it stands still. `pausedMs` is absent if none was running.
 */
export async function snapshot(
  data: string,
  to: string,
): Promise<{ names: string[]; pausedMs?: number }> {
  const copy = new Copy(data, to);
  const changes = CAN_PAUSE ? new Changes(data) : undefined;
  const catchUp = async (): Promise<unknown> => {
    const names = await changes?.take();
    return names ? copy.refresh(names) : copy.update();
  };
  try {
    await copy.update();
    for (let pass = 0; pass < WARM_UP.passes; pass++) {
      const start = performance.now();
      await catchUp();
      if (performance.now() - start < WARM_UP.quickMs) break;
    }
    const server = await dial(data);
    const pausedMs = server && (await whilePaused(server, catchUp));
    if (!server && (await copy.update())) {
      throw new Error(
        `${data} is changing, and no server there can pause. Stop what writes to it.`,
      );
    }
    return { names: copy.names, pausedMs };
  } finally {
    changes?.close();
  }
}
