import { expect, test } from 'vitest';
import { allowSignIn, signedIn, signIn, tokenFor } from '../identity/testing/sign-in.ts';
import { configure, Guest, http, OPERATOR, testArcade } from '../testing/arcade.ts';

const ANA = { sub: 'ana' };
const BUY = { type: 'shop.buy', sku: 'night-vision' };
const MINUTE = 60_000;
const codeOf = async (player) => (await player.http('/api/me')).body.error?.code;
const entries = (host) =>
  Object.entries(host.storage())
    .filter(([room]) => room.startsWith('directory/'))
    .flatMap(([, values]) => Object.keys(values).filter((key) => key.startsWith('entry:')));

test('the first sign-in keeps the guest, whose own session then stops working', async () => {
  const guest = await Guest.arrive(testArcade());
  await guest.command(BUY);
  const { playerId, balances, standing } = await (await signIn(guest)).me();
  expect([playerId, balances.vira]).toEqual([guest.playerId, 900]);
  expect(standing).toMatchObject({ signedIn: true, isRecoverable: true });
  expect(await codeOf(guest)).toBe('invalid_token');
});

test('a subject who has a player gets that one, and the guest stays as it was', async () => {
  const host = testArcade();
  const ana = await signedIn(host, ANA);
  const guest = await Guest.arrive(host);
  const { me: before } = await guest.command(BUY);
  const again = await (await signIn(guest, ANA)).me();
  expect([again.playerId, again.balances.vira]).toEqual([ana.playerId, 1000]);
  expect(await guest.me()).toEqual(before);
});

test('simultaneous first sign-ins of one subject give one player, and leave the other guests', async () => {
  const host = testArcade();
  await allowSignIn(host);
  const guests = await Promise.all([1, 2, 3, 4].map(() => Guest.arrive(host)));
  const members = await Promise.all(guests.map((guest) => signIn(guest, ANA)));
  expect(new Set(members.map(({ playerId }) => playerId)).size).toBe(1);
  expect((await Promise.all(guests.map(codeOf))).filter(Boolean)).toEqual(['invalid_token']);
});

test('one guest is linked to one subject, even when two sign in at once', async () => {
  const host = testArcade();
  await allowSignIn(host);
  const guest = await Guest.arrive(host);
  const both = () => Promise.all(['ana', 'bia'].map((sub) => signIn(guest, { sub })));
  const ids = (await both()).map(({ playerId }) => playerId);
  expect(ids.filter((id) => id === guest.playerId)).toHaveLength(1);
  expect((await both()).map(({ playerId }) => playerId)).toEqual(ids);
});

test("a session that is signed in, another partner's or not ours is never linked", async () => {
  const host = testArcade();
  await configure(host, {}, { partner: 'acme' });
  const others = [await signedIn(host), await Guest.arrive(host, 'acme'), { token: 'stale' }];
  for (const [i, { playerId, token }] of others.entries()) {
    const member = await signIn(new Guest(host, playerId, token), { sub: `user-${i}` });
    expect(member.playerId).not.toBe(playerId);
  }
});

test('a crash at any step of a sign-in leaves the guest to the subject, once it is tried again', async () => {
  let crashes = 0;
  for (let isPastTheEnd = false; !isPastTheEnd; crashes++) {
    const host = testArcade();
    const guest = await Guest.arrive(host);
    await guest.command(BUY);
    const token = await tokenFor(host);
    host.crashAtStep(crashes + 1);
    await guest.http('/api/session', { token }).catch(() => undefined);
    isPastTheEnd = host.willCrash;
    host.crashAtStep(Infinity);
    const me = await (await signIn(guest, ANA)).me();
    expect([me.playerId, me.balances.vira]).toEqual([guest.playerId, 900]);
    expect(entries(host)).toHaveLength(1);
  }
  expect(crashes).toBeGreaterThan(4);
});

test.each([
  ['ten minutes', 10, 130],
  ['a year', 365 * 24 * 60, 26 * 60],
])('a token of %s gives a session of bounded length', async (_, minutes, sessionMinutes) => {
  const host = testArcade();
  const ana = await signedIn(host, { exp: (host.clock.now() + minutes * MINUTE) / 1000 });
  await host.advance(sessionMinutes * MINUTE - 1000);
  expect((await ana.command(BUY)).me.balances.vira).toBe(900);
  await host.advance(2000);
  expect(await codeOf(ana)).toBe('expired_token');
});

test("claims follow the latest token, and the player's own nickname comes first", async () => {
  const host = testArcade();
  const held = async (player) => (await player.http('/api/me/export')).body.records.profile;
  const claims = { adult: true, email: 'ana@example.com', nickname: 'Ana' };
  const ana = await signedIn(host, { ...ANA, ...claims, cpf: '529.982.247-25' });
  expect((await held(ana)).claims).toEqual({ ...claims, cpf: '52998224725' });
  expect((await ana.me()).profile.nickname).toBe('Ana');

  await ana.command({ type: 'profile.rename', nickname: ' Aninha ' });
  await signedIn(host, { ...ANA, email: 'not an address', cpf: null, nickname: 'Ana Maria' });
  expect((await held(ana)).claims).toEqual({ adult: false, nickname: 'Ana Maria' });
  expect((await ana.me()).profile.nickname).toBe('Aninha');
});

test('a player cannot send the letters that only the server may', async () => {
  const guest = await Guest.arrive(testArcade());
  const { error } = await guest.command({ type: 'profile.link', subject: 'ana', claims: {} });
  expect(error.code).toBe('bad_request');
});

test('erasure leaves nothing of the person, and the same subject starts afresh', async () => {
  const host = testArcade();
  const person = { sub: 'subject-77', email: 'ana@example.com', nickname: 'Aninha' };
  const ana = await signedIn(host, person);
  await ana.command({ type: 'privacy.erase' });
  await host.advance(0);
  expect(entries(host)).toEqual([]);
  expect(JSON.stringify(host.storage())).not.toMatch(/subject-77|example\.com|Aninha/);
  expect((await signedIn(host, person)).playerId).not.toBe(ana.playerId);
});

test("an erasure's late letter does not unlink the subject's next player", async () => {
  const host = testArcade();
  const ana = await signedIn(host, ANA);
  host.unreachable.add('directory');
  await ana.command({ type: 'privacy.erase' });
  host.unreachable.clear();
  host.faults.length = 0;
  const next = await signedIn(host, ANA);
  await host.advance(MINUTE);
  expect(next.playerId).not.toBe(ana.playerId);
  expect((await signedIn(host, ANA)).playerId).toBe(next.playerId);
});

test('an operator, and nobody else, goes from a subject to its player and back', async () => {
  const host = testArcade();
  const { playerId } = await signedIn(host, { sub: 'acme|ana/1' });
  const guest = await Guest.arrive(host);
  const ask = (path, headers = OPERATOR) =>
    http(host, `/api/admin/partners/demo/${path}`, undefined, headers);
  for (const path of ['subjects/acme%7Cana%2F1', `players/${playerId}/subject`]) {
    expect((await ask(path)).body).toEqual({ subject: 'acme|ana/1', playerId });
    expect((await ask(path, {})).status).toBe(401);
  }
  for (const path of ['subjects/bia', `players/${guest.playerId}/subject`])
    expect((await ask(path)).body.error.code).toBe('not_found');
});
