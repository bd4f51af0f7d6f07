import { beforeEach, describe, expect, test } from 'vitest';
import { signedIn } from '../identity/testing/sign-in.ts';
import { Guest, OPERATOR, testArcade } from '../testing/arcade.ts';
import { named, staff, trailOf } from './testing/staff.ts';

let host;
beforeEach(() => void (host = testArcade()));

const reason = 'Pedido 123';
const about = (guest, path, body, key) =>
  staff(host, `players/${guest.playerId}${path}`, body, key);
const find = async (query = {}) =>
  (await staff(host, `players?${new URLSearchParams(query)}`)).body.rows.map((it) => it.nickname);

describe('the list of players', () => {
  test('has a player from their first act, newest first, and not one who only looked', async () => {
    await (await Guest.arrive(host)).me();
    await named(host, 'Ana');
    await host.advance(1);
    await named(host, 'Bia');
    const { body } = await staff(host, 'players?limit=1');
    expect([await find(), await find({ after: body.next })]).toEqual([['Bia', 'Ana'], ['Ana']]);
  });

  test("finds an id, a subject, or a nickname's beginning in any case or accent", async () => {
    const joao = await named(host, 'João Vítor');
    await signedIn(host, { sub: 'acme|Bia /1', nickname: 'suspended' });
    for (const q of [
      'JOAO v',
      ' joã',
      joao.playerId.slice(0, 8),
      ` ${joao.playerId.toUpperCase()}`,
    ])
      expect(await find({ q })).toEqual(['João Vítor']);
    expect(await find({ q: 'acme|Bia /1' })).toEqual(['suspended']);
    expect(await find({ status: 'suspended' })).toEqual([]);
    await joao.command({ type: 'profile.rename', nickname: 'Zé' });
    expect([await find({ q: 'jo' }), await find({ q: 'ze' })]).toEqual([[], ['Zé']]);
  });

  test("an id that is nobody's is not found, and gets no room", async () => {
    const nobody = await Guest.arrive(host);
    const answers = [
      await about(nobody, ''),
      await about(nobody, '/suspend', { reason }),
      await about(nobody, '/adjustments', { amount: 1, reason }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([404, 404, 404]);
    expect(JSON.stringify(host.storage())).not.toContain(nobody.playerId);
  });
});

describe('an adjustment', () => {
  test('is booked and audited once for its key, and is redeemable only if it says so', async () => {
    const ana = await named(host, 'Ana');
    for (let i = 0; i < 2; i++) await about(ana, '/adjustments', { amount: 50, reason }, 'k');
    expect(await ana.me()).toMatchObject({ balances: { vira: 1050 }, earned: 0 });
    await about(ana, '/adjustments', { amount: 30, origin: 'earned', reason });
    await about(ana, '/adjustments', { amount: -1060, reason });
    expect((await about(ana, '')).body.holdings.vira).toEqual({
      granted: 0,
      bought: 0,
      earned: 20,
    });
    const trail = await trailOf(host, 'player.adjust');
    expect(trail.map(({ after }) => after.balance)).toEqual([1050, 1080, 20]);
    expect(trail[0]).toMatchObject({ actor: 'operator', reason, before: { balance: 1000 } });
  });

  test.each([
    [{ amount: -1001 }, 'insufficient_balance'],
    [{ amount: -1, origin: 'earned' }, 'insufficient_balance'],
    [{ amount: 5, origin: 'bought' }, 'bad_request'],
    [{ amount: 0 }, 'bad_request'],
    [{ amount: 5, asset: 'super-wal' }, 'bad_request'],
    [{ amount: 5, reason: ' ' }, 'bad_request'],
  ])('of %j is refused, and leaves no trace', async (body, code) => {
    const ana = await named(host, 'Ana');
    expect((await about(ana, '/adjustments', { reason, ...body })).body.error.code).toBe(code);
    expect([(await ana.me()).balances.vira, await trailOf(host, 'player')]).toEqual([1000, []]);
  });

  test('shows in the paged ledger and in its spreadsheet', async () => {
    const ana = await named(host, 'Ana');
    await about(ana, '/adjustments', { amount: -7, reason });
    const { body } = await about(ana, '/ledger?limit=1');
    expect(body.rows).toMatchObject([{ amount: -7, balance: 993, reason: 'moderation.adjust' }]);
    expect((await about(ana, `/ledger?after=${body.next}`)).body.rows).toHaveLength(1);
    const url = `http://memory/api/admin/partners/demo/players/${ana.playerId}/ledger.csv`;
    const csv = await (await host.fetch(url, { headers: OPERATOR })).text();
    expect(csv).toContain(';vira;granted;-7;993;moderation.adjust;');
  });
});

describe('a suspension', () => {
  test('closes sockets and refuses the session, but not money, until it is lifted', async () => {
    const ana = await named(host, 'Ana');
    const { runId } = (await ana.command({ type: 'fusion.start', stage: 1 })).result;
    const sockets = [
      await ana.join('player', `demo.${ana.playerId}`),
      await ana.join('lobby', 'demo.classic'),
      await ana.join('run', runId),
    ];
    for (let i = 0; i < 2; i++) await about(ana, '/suspend', { reason });
    await host.settle();
    const refusals = [
      ...sockets.map(({ dismissal }) => dismissal),
      (await ana.me()).error.code,
      (await ana.command({ type: 'daily.claim' })).error.code,
      (await ana.http('/api/tickets', { party: 'lobby', room: 'demo.pure' })).body.error.code,
    ];
    expect(refusals).toEqual(Array(6).fill('player_suspended'));
    expect(await find({ status: 'suspended', q: 'an' })).toEqual(['Ana']);

    await ana.grant({ amount: 5 });
    await about(ana, '/lift', { reason });
    expect([(await ana.me()).balances.vira, await find({ status: 'suspended' })]).toEqual([
      1005,
      [],
    ]);
    const actions = (await trailOf(host, ana.playerId)).map(({ action }) => action);
    expect(actions).toEqual(['player.suspend', 'player.grant', 'player.lift']);
  });

  test('leaves the player their rights to export and erase', async () => {
    const ana = await named(host, 'Ana');
    await about(ana, '/suspend', { reason });
    const { body } = await ana.http('/api/me/export');
    expect(body.records.moderation.suspension.reason).toBe(reason);
    expect((await ana.command({ type: 'privacy.erase' })).error).toBeUndefined();
    expect(await find()).toEqual([]);
  });
});

test("an operator's export and erasure are audited, and the erasure leaves nothing personal", async () => {
  const ana = await signedIn(host, { sub: 'subject-77', nickname: 'Aninha' });
  expect((await about(ana, '/export', { reason })).body.records.profile.subject).toBe('subject-77');
  await about(ana, '/erase', { reason });
  await host.advance(1);
  const actions = (await trailOf(host, ana.playerId)).map(({ action }) => action);
  expect(actions).toEqual(['player.export', 'player.erase']);
  expect(JSON.stringify(host.storage())).not.toMatch(/subject-77|aninha/i);
  expect((await about(ana, '')).status).toBe(404);
  expect((await ana.grant({ amount: 5 })).body.error.code).toBe('player_erased');
});
