import { readdirSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { assertUnused } from './pause-socket.ts';
import type { Pauser } from './pause.ts';
import { eachRoomFile, statOf } from './room-files.ts';

// workerd makes a file for every room that is woken, and keeps it after `deleteAll`.

/**
 * SQLite's first page holds only the list of tables, and a table takes a page of its own. workerd
 * makes one for a room's first record, and one for its alarm. So a file of one page has neither.
 */
const PAGE_BYTES = 4096n;
const ROOMS_A_PAUSE = 1000;
const BETWEEN_PAUSES_MS = 1000;

/** What a crash left in a log has yet to reach the database. */
function isEmpty(file: string): boolean {
  const size = statOf(file)?.size;
  const hasLog = ['-wal', '-journal'].some((log) => statOf(file + log)?.size);
  return size !== undefined && size <= PAGE_BYTES && !hasLog;
}

async function emptyRooms(data: string): Promise<string[]> {
  const files: string[] = [];
  await eachRoomFile(data, (name, { size }) => {
    const isSmall = size <= PAGE_BYTES && /[0-9a-f]{64}\.sqlite$/.test(name);
    if (isSmall && isEmpty(`${data}/${name}`)) files.push(`${data}/${name}`);
  });
  return files;
}

function remove(file: string): void {
  for (const part of ['-shm', '-wal', '-journal', '']) rmSync(file + part, { force: true });
}

const identityOf = (file: string): string => {
  const stat = statOf(file);
  return `${stat?.dev}:${stat?.ino}`;
};

const openFilesOf = (pid: number): Set<string> =>
  new Set(readdirSync(`/proc/${pid}/fd`).map((fd) => identityOf(`/proc/${pid}/fd/${fd}`)));

/** For a folder that no workerd uses yet. It gives how many rooms it removed. */
export async function sweepAtStart(data: string): Promise<number> {
  await assertUnused(data);
  const files = await emptyRooms(data);
  for (const file of files) remove(file);
  return files.length;
}

/**
 * The same, beside a running workerd. Each file is judged and removed within one pause, and one that
 * workerd has open is left: a room that has just been emptied looks closed, and can be written again.
 */
export async function sweepRunning(data: string, pid: number, pauser: Pauser): Promise<number> {
  const files = await emptyRooms(data);
  let removed = 0;
  while (files.length > 0) {
    const batch = files.splice(0, ROOMS_A_PAUSE);
    removed += await pauser.during(() => {
      const open = openFilesOf(pid);
      const idle = batch.filter((file) => isEmpty(file) && !open.has(identityOf(file)));
      for (const file of idle) remove(file);
      return idle.length;
    });
    if (files.length > 0) await sleep(BETWEEN_PAUSES_MS, undefined, { ref: false });
  }
  return removed;
}
