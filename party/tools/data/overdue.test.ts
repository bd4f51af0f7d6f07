import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import * as tar from 'tar';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { inProject } from '../paths.ts';
import { inTimetable, spreadOverdueAlarms } from './overdue.ts';

const NOW = Date.UTC(2040, 0);
/** Ten alarms at a time. */
const DESCRIPTORS = 240;

let data: string;

// The timetables are workerd's own, so a version that lays them out anew fails here.
beforeEach(() => {
  data = mkdtempSync(path.join(tmpdir(), 'vira-alarms-'));
  tar.extract({ file: inProject('party/testing/fixtures/folder-1.tar.gz'), cwd: data, sync: true });
});
afterEach(() => rmSync(data, { recursive: true }));

const ask = (party: string, query: string) =>
  inTimetable(`${data}/rooms/${party}/metadata.sqlite`, (sql) => sql.prepare(query).raw().all());

function plan(party: string, seconds: number[]): void {
  const rows = seconds.map((it, i) => `('${1000 + i}', ${NOW + it * 1000}000000)`);
  ask(party, `INSERT INTO _cf_ALARM (actor_id, scheduled_time) VALUES ${rows.join()} RETURNING 1`);
}

const secondsOf = (party: string) =>
  ask(party, 'SELECT scheduled_time / 1000000 FROM _cf_ALARM WHERE length(actor_id) = 4').map(
    ([at]) => (at - NOW) / 1000,
  );
const times = (count: number, value: number) => Array(count).fill(value);

/** Of the fixture's own alarms. */
function clear(): void {
  for (const party of readdirSync(`${data}/rooms`)) {
    if (existsSync(`${data}/rooms/${party}/metadata.sqlite`))
      ask(party, 'DELETE FROM _cf_ALARM RETURNING 1');
  }
}

test("a real folder's overdue alarms are found", () => {
  expect(spreadOverdueAlarms(data, 24, NOW)).toBeGreaterThan(1);
});

test('a few overdue alarms, and any number of later ones, are left as they are', () => {
  clear();
  plan('player', [...times(10, -60), ...times(50, 3600)]);
  expect(spreadOverdueAlarms(data, DESCRIPTORS, NOW)).toBe(0);
});

test('many ring ten at a time, the oldest first, whatever their party', () => {
  clear();
  plan('player', [...times(25, -60), 20, 600]);
  plan('match', times(5, -3600));
  expect(spreadOverdueAlarms(data, DESCRIPTORS, NOW)).toBe(21);
  expect(secondsOf('match')).toEqual(times(5, -3600));
  expect(secondsOf('player')).toEqual([
    ...times(5, -60),
    ...times(10, 15),
    ...times(10, 30),
    45,
    600,
  ]);
});

test('a second start in the middle of that keeps the pace', () => {
  clear();
  plan('player', times(30, -60));
  spreadOverdueAlarms(data, DESCRIPTORS, NOW);
  spreadOverdueAlarms(data, DESCRIPTORS, NOW + 20_000);
  expect(secondsOf('player')).toEqual([...times(10, -60), ...times(10, 35), ...times(10, 50)]);
});
