import { expect, test } from 'vitest';
import { configure, http, OPERATOR, testArcade } from '../testing/arcade.ts';
import { auditMail, auditParty, auditRoom, reasonSchema } from './protocol.ts';

const BY = { actor: 'operator', reason: 'Pedido nº 7 🐉' };

function append(host, change, by = BY) {
  const { room, call } = auditMail('demo', 1000, by, { before: 1, after: 2, ...change });
  return host.rooms.call(auditParty, room, call);
}

const read = (host, query = '', partner = 'demo') =>
  http(host, `/api/admin/partners/${partner}/audit?${query}`, undefined, OPERATOR);

const numbers = async (host, query) => (await read(host, query)).body.rows.map(({ n }) => n);

test('an entry says who, what, before, after and why, and a missing side is null', async () => {
  const host = testArcade();
  const change = { action: 'catalogue.item', target: 'shirt', after: { price: 0 } };
  await append(host, { ...change, before: undefined });
  expect((await read(host)).body).toEqual({
    rows: [{ n: 1, at: 1000, ...BY, ...change, before: null }],
  });
});

test('entries are numbered with no gap across a restart, and page newest first', async () => {
  const host = testArcade();
  for (let n = 1; n <= 12; n++) {
    if (n === 6) await host.restart();
    await append(host, { action: 'player.adjust', target: 'same' });
  }
  const { body } = await read(host, 'limit=5');
  expect(body.rows.map(({ n }) => n)).toEqual([12, 11, 10, 9, 8]);
  expect(await numbers(host, `after=${encodeURIComponent(body.next)}`)).toEqual([
    7, 6, 5, 4, 3, 2, 1,
  ]);
});

test('a search finds an action, its first word, a target or an actor, in any case', async () => {
  const host = testArcade();
  await append(host, { action: 'match.force', target: 'demo.abc' });
  await append(host, { action: 'match.void', target: 'demo.def' }, { actor: 'key:1f' });
  await append(host, { action: 'ticket.reply', target: 'demo.abc' });
  const found = { 'match.force': [1], MATCH: [2, 1], 'demo.abc': [3, 1], 'key:1f': [2], mat: [] };
  for (const [q, wanted] of Object.entries(found))
    expect(await numbers(host, `q=${q}`)).toEqual(wanted);
});

test("a change reaches its own partner's trail, and no other", async () => {
  const host = testArcade();
  await configure(host, {}, { partner: 'acme' });
  await host.advance(5000);
  expect((await read(host, '', 'acme')).body.rows).toMatchObject([{ action: 'partner.create' }]);
  expect(await numbers(host)).toEqual([]);
});

test('an entry cannot choose its number, so it never replaces another', async () => {
  const host = testArcade();
  await append(host, { action: 'match.force', target: 'first' });
  await expect(
    append(host, { action: 'match.void', target: 'second', n: 1 }),
  ).rejects.toMatchObject({ code: 'bad_request' });
  await expect(
    host.rooms.call(auditParty, auditRoom('demo'), { type: 'audit.remove', n: 1 }),
  ).rejects.toMatchObject({ code: 'bad_request' });
  expect((await read(host)).body.rows).toMatchObject([{ n: 1, target: 'first' }]);
});

test('a reason is trimmed, and neither blank nor over 500 characters', () => {
  expect(reasonSchema.parse(' Fraude ')).toBe('Fraude');
  for (const bad of [' \n', 'x'.repeat(501)])
    expect(reasonSchema.safeParse(bad).success).toBe(false);
});
