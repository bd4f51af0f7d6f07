import { readdirSync, statSync, type BigIntStats } from 'node:fs';
import { setImmediate as breathe } from 'node:timers/promises';

/**
 * workerd keeps a folder for each party: a database for each room, and `metadata` for their alarms.
 * An open database also has a write-ahead log, and an `-shm` index that SQLite rebuilds from that.
 */
export const ROOM_FILE = /^rooms\/[a-z-]+\/([0-9a-f]{64}|metadata)\.sqlite(-wal|-journal)?$/;

export const FILES_AT_A_TIME = 200;

/** A running server's files come and go. */
export const statOf = (file: string): BigIntStats | undefined =>
  statSync(file, { bigint: true, throwIfNoEntry: false });

/** Visits each by its path in the data folder. Plain calls are the quickest, so it breathes between. */
export async function eachRoomFile(
  data: string,
  visit: (name: string, stat: BigIntStats) => void,
): Promise<void> {
  let seen = 0;
  for (const party of readdirSync(`${data}/rooms`, { withFileTypes: true })) {
    if (!party.isDirectory()) continue;
    for (const file of readdirSync(`${data}/rooms/${party.name}`)) {
      const name = `rooms/${party.name}/${file}`;
      const stat = ROOM_FILE.test(name) && statOf(`${data}/${name}`);
      if (stat) visit(name, stat);
      if (++seen % FILES_AT_A_TIME === 0) await breathe();
    }
  }
}
