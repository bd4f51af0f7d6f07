import { expect, test } from 'vitest';
import { restore, saveRecoveryCode, signedIn, signIn } from '../identity/testing/sign-in.ts';
import { configure, Guest, testArcade } from '../testing/arcade.ts';

const issue = async (guest) => (await guest.http('/api/me/recovery-code', {})).body;
const confirm = (guest, serial) => guest.command({ type: 'profile.confirm-code', serial });
const isRecoverable = async (guest) => (await guest.me()).standing.isRecoverable;

test('a code opens the same player on another device, and both go on working', async () => {
  const host = testArcade();
  const guest = await Guest.arrive(host);
  const code = await saveRecoveryCode(guest);
  host.restart();
  const { body } = await restore(host, code.toLowerCase().replaceAll('-', ' '));
  await new Guest(host, body.playerId, body.token).command({ type: 'shop.buy', sku: 'super-wall' });
  expect([body.playerId, (await guest.me()).balances.vira]).toEqual([guest.playerId, 800]);
});

test('no part of a code is stored or exported', async () => {
  const host = testArcade();
  const guest = await Guest.arrive(host);
  const code = await saveRecoveryCode(guest);
  const held = JSON.stringify([host.storage(), await guest.http('/api/me/export')]);
  expect(held.replaceAll('-', '')).not.toContain(code.replaceAll('-', '').slice(0, 8));
});

test('a guest is recoverable only after confirming the present code', async () => {
  const guest = await Guest.arrive(testArcade());
  expect((await confirm(guest, 1)).error.code).toBe('code_replaced');
  const first = await issue(guest);
  expect(await isRecoverable(guest)).toBe(false);
  await confirm(guest, first.serial);
  expect(await isRecoverable(guest)).toBe(true);

  await issue(guest);
  expect((await confirm(guest, first.serial)).error.code).toBe('code_replaced');
  expect(await isRecoverable(guest)).toBe(false);
});

test.each([
  ['replaced', issue],
  ['linked', (guest) => signIn(guest)],
  ['erased', (guest) => guest.command({ type: 'privacy.erase' })],
])('a code stops working once it or its guest is %s', async (_, end) => {
  const host = testArcade();
  const guest = await Guest.arrive(host);
  const code = await saveRecoveryCode(guest);
  const directory = Object.entries(host.storage()).filter(([room]) => /^directory/.test(room));
  await end(guest);
  await host.advance(0);
  expect((await restore(host, code)).body.error.code).toBe('unknown_recovery_code');

  // As if the directory had not heard yet.
  await host.load(Object.fromEntries(directory));
  expect((await restore(host, code)).body.error.code).toBe('unknown_recovery_code');
});

test('a code is of no use at another partner, and a mistyped one says so', async () => {
  const host = testArcade();
  await configure(host, {}, { partner: 'acme' });
  const code = await saveRecoveryCode(await Guest.arrive(host));
  expect((await restore(host, code, 'acme')).status).toBe(404);
  expect((await restore(host, code.slice(1))).body.error.message).toMatch(/20 letters/);
});

test("neither a signed-in player nor a linked guest's old session gets a code", async () => {
  const host = testArcade();
  expect((await issue(await signedIn(host))).error.code).toBe('already_signed_in');
  const guest = await Guest.arrive(host);
  await signIn(guest);
  expect((await issue(guest)).error.code).toBe('invalid_token');
});
