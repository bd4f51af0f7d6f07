import { existsSync, readdirSync } from 'node:fs';
import Database from 'libsql';
import { DESCRIPTORS, LIMITS } from '../../platform/limits.ts';

// workerd rings every overdue alarm the moment it starts, and each opens a room. After a long outage,
// or on an old backup, that is more files than it may have, and it would exit at every start. It has
// no setting for this, so its own timetable is edited. A room still handles a deadline as overdue.

/** The share of the descriptors that catching up may take, counting one more room for each alarm's letter. */
const SHARE = 0.25;

const EXISTS = "SELECT 1 FROM timetable.sqlite_master WHERE name = '_cf_ALARM'";
const DUE = 'SELECT actor_id AS room, scheduled_time / 1000000 AS at FROM _cf_ALARM WHERE at < ?';
const MOVE =
  'UPDATE _cf_ALARM SET scheduled_time = CAST(? AS INTEGER) * 1000000 WHERE actor_id = ?';

interface Alarm {
  file: string;
  room: string;
  at: number;
}

/** The file is attached, since the library keeps a database's own file open until it is collected. */
export function inTimetable<Value>(file: string, work: (sql: Database.Database) => Value): Value {
  const sql = new Database(':memory:');
  sql.prepare('ATTACH ? AS timetable').run(file);
  try {
    return work(sql);
  } finally {
    sql.exec('DETACH timetable');
    sql.close();
  }
}

function alarmsIn(file: string, end: number): Alarm[] {
  const rows = inTimetable(file, (sql) =>
    sql.prepare(EXISTS).all().length > 0 ? sql.prepare(DUE).all(end) : [],
  );
  return rows.map((row) => ({ ...(row as Alarm), file }));
}

/**
 * For a folder that no workerd uses yet. It puts alarms off so that only so many ring in the time that
 * a room stays open. The oldest go first, which are those of games and payments. Gives how many it moved.
 */
export function spreadOverdueAlarms(data: string, descriptors: number, now: number): number {
  const atOnce = Math.ceil((descriptors * SHARE) / (2 * DESCRIPTORS.room));
  const slotOf = (place: number): number => now + Math.floor(place / atOnce) * LIMITS.awakeForMs;
  const files = readdirSync(`${data}/rooms`)
    .map((party) => `${data}/rooms/${party}/metadata.sqlite`)
    .filter((file) => existsSync(file));

  // Those that fall due while it catches up join the queue, as do any that an earlier start moved.
  let queue: Alarm[] = [];
  for (let known = -1; known < queue.length;) {
    known = queue.length;
    queue = files.flatMap((file) => alarmsIn(file, slotOf(known + atOnce)));
  }
  const late = queue
    .sort((a, b) => a.at - b.at)
    .map((alarm, place) => ({ ...alarm, to: slotOf(place) }))
    .filter(({ at, to }) => to > Math.max(at, now));

  for (const file of new Set(late.map((alarm) => alarm.file))) {
    inTimetable(file, (sql) => {
      const move = sql.prepare(MOVE);
      sql.transaction(() => {
        for (const alarm of late) if (alarm.file === file) move.run(alarm.to, alarm.room);
      })();
    });
  }
  return late.length;
}
