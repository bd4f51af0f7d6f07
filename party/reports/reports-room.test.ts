import { beforeEach, expect, test } from 'vitest';
import { complainAbout, named, staff, trailOf } from '../moderation/testing/staff.ts';
import { configure, http, OPERATOR, testArcade } from '../testing/arcade.ts';
import { REPORTS_KEPT, reportsParty, reportsRoom } from './protocol.ts';

let host;
const report = {
  kind: 'complaint',
  at: 0,
  matchId: 'demo.match',
  playerId: 'a'.repeat(32),
  seat: 0,
  reason: 'stalling',
  reporterId: 'b'.repeat(32),
};
const file = () =>
  host.rooms.call(reportsParty, reportsRoom('demo'), { type: 'reports.file', report });
const list = (query = '', partner = 'demo', headers = OPERATOR) =>
  http(host, `/api/admin/partners/${partner}/reports?${query}`, undefined, headers);
const idsOf = ({ body }) => body.rows.map(({ id }) => id);

beforeEach(async () => {
  host = testArcade();
  for (let i = 0; i < 3; i++) await file();
});

test('an operator pages through reports, newest first', async () => {
  const first = await list('limit=2');
  const second = await list(new URLSearchParams({ limit: 2, after: first.body.next }));
  expect([idsOf(first), idsOf(second)]).toEqual([[3, 2], [1]]);
  expect(second.body).toEqual({ rows: [{ id: 1, ...report, status: 'open' }] });
});

test("they need the operator's token, a sound page, and their own partner", async () => {
  await configure(host, {}, { partner: 'other' });
  expect((await list('', 'demo', {})).status).toBe(401);
  expect((await list('limit=101')).status).toBe(400);
  expect((await list('', 'nobody')).status).toBe(404);
  expect(idsOf(await list('', 'other'))).toEqual([]);
});

test('past the limit, a new report takes the place of the oldest', async () => {
  const room = `reports/${reportsRoom('demo')}`;
  const full = { ...host.storage()[room], filed: `[1,${REPORTS_KEPT}]` };
  host = testArcade();
  await host.load({ [room]: full });
  await file();
  expect(idsOf(await list())).toEqual([REPORTS_KEPT + 1, 3, 2]);
});

test('a report is closed once, and only the verdict "suspend" touches the accused', async () => {
  const ana = await named(host, 'Ana');
  for (let i = 0; i < 2; i++) await complainAbout(ana);
  const close = (id, verdict) => staff(host, `reports/${id}/close`, { verdict, reason: 'Revisto' });
  await close(4, 'dismiss');
  expect((await close(4, 'suspend')).body.error.code).toBe('already_closed');
  expect((await close(6, 'dismiss')).status).toBe(404);
  expect((await ana.me()).error).toBeUndefined();
  await close(5, 'suspend');
  expect((await ana.me()).error.code).toBe('player_suspended');
  const [open, closed] = [await list('status=open'), await list('status=closed')];
  expect([idsOf(open), idsOf(closed)]).toEqual([
    [3, 2, 1],
    [5, 4],
  ]);
  expect(await trailOf(host, 'report.close')).toHaveLength(2);
  expect(await trailOf(host, 'player.suspend')).toMatchObject([{ reason: 'Revisto' }]);
});
