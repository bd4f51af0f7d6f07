import { expect, test } from 'vitest';
import { addCounts, figuresOf } from '../stats/testing/figures.ts';
import { configure, http, OPERATOR, testArcade } from '../testing/arcade.ts';

const send = (host, body, headers) =>
  http(host, '/api/analytics', { partner: 'demo', ...body }, headers);

test('batches add up to failure rates, for their own partner and from its own pages', async () => {
  const host = testArcade();
  await configure(host, {}, { partner: 'acme', origins: ['https://acme.example'] });
  const from = (Origin, counts) => send(host, { partner: 'acme', counts }, { Origin });
  await from('https://acme.example', { boot_start: 5, boot_fail: 1, purchase_success: 3 });
  await from('https://acme.example', { boot_start: 3, purchase_fail: 1, first_boot_start: 2 });
  const refused = await from('https://other.example', { boot_fail: 1 });
  expect(refused.body.error.code).toBe('origin_not_allowed');

  const { total, events, funnel } = await figuresOf(host, 1, 'acme');
  expect(total).toMatchObject({ bootFailure: 1 / 8, purchaseFailure: 1 / 4 });
  expect(events).toContainEqual({ name: 'boot_start', count: 8 });
  expect(funnel[0]).toEqual({ step: 'booted', players: 2 });
  expect((await figuresOf(host)).total.bootFailure).toBeNull();
});

test.each([
  ['an unknown event', { counts: { 'centavos.paid': 1 } }, 'bad_request'],
  ['an identifier', { counts: { boot_start: 1 }, playerId: 'a' }, 'bad_request'],
  ['a negative count', { counts: { boot_start: -1 } }, 'bad_request'],
  ['too high a count', { counts: { boot_start: 501 } }, 'bad_request'],
  ['too many bytes', { counts: { ['a'.repeat(4096)]: 1 } }, 'too_large'],
  ['an unknown partner', { partner: 'nobody', counts: { boot_start: 1 } }, 'unknown_partner'],
])('a batch with %s is refused, and stores nothing', async (_, body, code) => {
  const host = testArcade();
  expect((await send(host, body)).body.error.code).toBe(code);
  expect(host.storage()).toEqual({});
});

test('an address that sends too many batches must wait', async () => {
  const host = testArcade();
  const status = async () => (await send(host, { counts: { home_open: 1 } })).status;
  for (let sent = 0; sent < 120; sent++) await status();
  expect(await status()).toBe(429);
  expect((await figuresOf(host)).events).toContainEqual({ name: 'home_open', count: 120 });
  expect(await status()).toBe(200);
});

test.each(['days=91', 'days=0', 'to=2030-01-02', 'to=2029-02-30', 'to=1969-01-01'])(
  'the period %s is refused',
  async (query) => {
    const path = `/api/admin/partners/demo/stats?${query}`;
    expect((await http(testArcade(), path, undefined, OPERATOR)).status).toBe(400);
  },
);

test('the export has a row a day, and leaves what is unknown empty', async () => {
  const host = testArcade();
  await addCounts(host, { 'players.active': 9, 'players.new': 8, 'returned.1': 1 }, 2);
  const url = 'http://memory/api/admin/partners/demo/stats/export?days=2&to=2029-12-31&lang=en';
  const csv = await (await host.fetch(url, { headers: OPERATOR })).text();
  const rows = csv.trim().split('\r\n');
  expect(rows.map((row) => row.split(';').slice(0, 5).join(';'))).toEqual([
    'Day (UTC);Players;New players;Day-1 retention (%);Day-7 retention (%)',
    '2029-12-30;9;8;12,5;',
    '2029-12-31;0;0;;',
  ]);
});
