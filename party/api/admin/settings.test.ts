import { beforeEach, expect, test } from 'vitest';
import { newApiKey } from '../../access/testing/partner.ts';
import { partnerParty, partnerRoom, settingsFor } from '../../partners/protocol.ts';
import { request } from '../../partners/testing/desk.ts';
import { testArcade } from '../../testing/arcade.ts';

let host;
beforeEach(() => void (host = testArcade()));

const get = (path) => request(host, 'GET', path);
const wall = (price) => ({ wallet: { prices: { 'super-wall': price } } });
const change = (revision, patch, headers) =>
  request(host, 'PATCH', '/settings', { revision, patch, reason: 'Promoção' }, headers);

test('only what differs from the defaults is kept, and only the difference is audited', async () => {
  const { effective } = await get('/settings');
  effective.arena.graceMs = 5000;
  const body = { revision: 1, config: effective, reason: 'Quedas' };
  expect(await request(host, 'PUT', '/settings', body)).toEqual({
    revision: 2,
    effective,
    chosen: { wallet: { welcome: 1000 }, arena: { graceMs: 5000 } },
  });
  const { rows } = await get('/audit');
  expect(rows).toMatchObject([{ actor: 'operator', action: 'settings.save', reason: 'Quedas' }]);
  expect([rows[0].before, rows[0].after]).toEqual([
    { 'arena.graceMs': 20_000 },
    { 'arena.graceMs': 5000 },
  ]);
  expect((await change(2, { arena: { graceMs: null } })).chosen).toEqual({
    wallet: { welcome: 1000 },
  });
});

test('of two who save over one revision, the second is told', async () => {
  const answers = await Promise.all([change(1, wall(250)), change(1, wall(300))]);
  expect(answers.map(({ error }) => error?.code).sort()).toEqual(['revision_conflict', undefined]);
  expect(await get('/settings')).toEqual(answers.find(({ error }) => !error));
});

test('a save that changes nothing, has no reason or is wrong makes no revision', async () => {
  expect((await change(1, wall(200))).revision).toBe(1);
  expect((await change(1, wall(0))).error.message).toMatch(/^wallet\.prices\.super-wall/);
  const { error } = await request(host, 'PATCH', '/settings', { revision: 1, patch: wall(5) });
  expect([error.code, (await get('/audit')).rows]).toEqual(['bad_request', []]);
});

test('a check names every problem by its field, or else the changes, and saves nothing', async () => {
  const check = (config) => request(host, 'POST', '/settings/check', { config });
  const packs = [{ id: 'a', centavos: '4,90', vira: 1 }];
  const { problems } = await check({ ...wall(-1), pix: { packs }, arena: { roulette: 1 } });
  expect(problems.map(({ path }) => path.join('.'))).toEqual([
    'wallet.prices.super-wall',
    'pix.packs.0.centavos',
    'arena.roulette',
  ]);
  expect(await check({ wallet: { welcome: 5 } })).toEqual({
    problems: [],
    changes: [{ path: ['wallet', 'welcome'], before: 1000, after: 5 }],
  });
  expect((await get('/settings')).revision).toBe(1);
});

test('a rollback is a new revision, and brings back no retired key or origin', async () => {
  const key = { kid: 'old', alg: 'HS256', secret: 'a secret that has since been leaked' };
  await request(host, 'PUT', '', {
    origins: ['https://old.example'],
    keys: [key],
    config: wall(250),
  });
  await request(host, 'PUT', '', { origins: ['https://new.example'], keys: [], config: wall(300) });
  const path = ['wallet', 'prices', 'super-wall'];
  expect((await get('/settings/history/2')).rollback).toEqual([{ path, before: 300, after: 250 }]);

  const rollBack = (revision, to) =>
    request(host, 'POST', '/settings/rollback', { revision, to, reason: 'Engano' });
  expect((await rollBack(2, 2)).error.code).toBe('revision_conflict');
  expect((await rollBack(3, 9)).error.code).toBe('not_found');
  await rollBack(3, 2);
  expect(await settingsFor(host.rooms, 'demo')).toMatchObject({
    revision: 4,
    origins: ['https://new.example'],
    config: { ...wall(250), canSignIn: false },
  });
  expect(
    await host.rooms.call(partnerParty, partnerRoom('demo'), { type: 'partner.keys' }),
  ).toEqual([]);
  expect(JSON.stringify(host.storage())).not.toContain(key.secret);

  const first = await get('/settings/history?limit=3');
  const second = await get(`/settings/history?after=${first.next}`);
  expect([...first.rows, ...second.rows].map(({ revision }) => revision)).toEqual([4, 3, 2, 1]);
  expect(first.rows[0]).toMatchObject({ restores: 2, reason: 'Engano', sections: ['wallet'] });
});

test('a whole campaign can be saved, and one too large to store is refused', async () => {
  const { stages } = (await get('/settings/schema')).defaults.fusion;
  const put = (all) =>
    request(host, 'PUT', '', { origins: ['*'], config: { fusion: { stages: all } } });
  expect(await put(stages.map((it) => ({ ...it, moves: it.moves + 1 })))).toEqual({ revision: 2 });
  const goals = ['fire', 'water', 'earth'].map((element) => ({
    type: 'collect',
    element,
    target: 100,
  }));
  const long = Array.from({ length: 200 }, (_, n) => ({ ...stages[0], id: n + 1, goals }));
  expect(await put(long)).toEqual({ revision: 3 });
  expect((await get('/audit')).rows[0].after).toMatchObject({ revision: 3 });

  const box = { name: { 'pt-BR': 'Caixa' }, rewards: [{ asset: 'vira', amount: 1, weight: 1 }] };
  const patch = { fusion: { campaign: { chests: Array(9000).fill(box) } } };
  expect((await change(3, patch)).error.code).toBe('too_large');
  expect(host.faults).toEqual([]);
});

test("a partner's key can switch Pix off, and only the operator can switch it on or price it", async () => {
  const { headers } = await newApiKey(host);
  expect((await change(1, { features: { pix: false } }, headers)).revision).toBe(2);
  expect((await change(2, { features: { pix: true } }, headers)).error.code).toBe('forbidden');
  const pix = { packs: [{ id: 'gift', centavos: 100, vira: 9000 }] };
  expect((await change(2, { pix }, headers)).error.code).toBe('forbidden');
  expect((await change(2, { lanes: { webhooks: 256 } }, headers)).error.code).toBe('forbidden');
  expect((await change(2, { pix, features: { pix: true } })).revision).toBe(3);
  const back = { revision: 3, to: 1, reason: 'Engano' };
  const { error } = await request(host, 'POST', '/settings/rollback', back, headers);
  expect(error.code).toBe('forbidden');
});
