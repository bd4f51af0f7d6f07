import { beforeEach, expect, test } from 'vitest';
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
const idsOf = ({ body }) => body.reports.map(({ id }) => id);

beforeEach(async () => {
  host = testArcade();
  for (let i = 0; i < 3; i++) await file();
});

test('an operator pages through reports, newest first', async () => {
  const first = await list('limit=2');
  const second = await list(`limit=2&after=${first.body.next}`);
  expect([idsOf(first), idsOf(second)]).toEqual([[3, 2], [1]]);
  expect(second.body).toEqual({ reports: [{ id: 1, ...report }] });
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
