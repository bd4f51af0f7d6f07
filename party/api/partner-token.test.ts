import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { expect, test } from 'vitest';
import { TEST_KEYS, tokenFor } from '../identity/testing/sign-in.ts';
import { settingsFor } from '../partners/protocol.ts';
import { Guest, http, OPERATOR, testArcade } from '../testing/arcade.ts';

const [KEY] = TEST_KEYS;
const bytes = (text) => new TextEncoder().encode(text);
const open = (host, token) => http(host, '/api/session', { token });
const seconds = (host, more) => Math.floor(host.clock.now() / 1000) + more;
const claimsAt = (host) => ({ sub: 'ana', aud: 'vira-arcade:demo', exp: seconds(host, 600) });
const sign = (host, header, key, claims) =>
  new SignJWT({ ...claimsAt(host), ...claims }).setProtectedHeader(header).sign(key);

async function setKeys(host, keys) {
  const body = JSON.stringify({ origins: ['*'], keys });
  const init = { method: 'PUT', headers: OPERATOR, body };
  return (await host.fetch('http://memory/api/admin/partners/demo', init)).json();
}

test.each(['ES256', 'RS256', 'EdDSA'])('a public %s key checks its own tokens', async (alg) => {
  const host = testArcade();
  const { publicKey, privateKey } = await generateKeyPair(alg);
  const jwk = await exportJWK(publicKey);
  await setKeys(host, [{ kid: 'one', alg, jwk }]);
  expect((await open(host, await sign(host, { alg }, privateKey))).status).toBe(200);
  const asSecret = await sign(host, { alg: 'HS256' }, bytes(JSON.stringify(jwk)));
  expect((await open(host, asSecret)).body.error.code).toBe('invalid_partner_token');
});

test('keys rotate: both work while both are set, and the old one stops when it is removed', async () => {
  const host = testArcade();
  const next = { kid: 'next', alg: 'HS256', secret: 'n'.repeat(32) };
  const tokens = [];
  for (const { kid, alg, secret } of [KEY, next])
    tokens.push(await sign(host, { kid, alg }, bytes(secret)));
  const statuses = () => Promise.all(tokens.map(async (it) => (await open(host, it)).status));
  await setKeys(host, [KEY, next]);
  expect(await statuses()).toEqual([200, 200]);
  await setKeys(host, [next]);
  expect(await statuses()).toEqual([401, 200]);
  await setKeys(host, undefined);
  expect(await statuses()).toEqual([401, 200]);
  await setKeys(host, []);
  expect((await open(host, tokens[1])).body.error.code).toBe('sign_in_disabled');
});

test('a player learns that there are keys, and neither they nor a game room sees one', async () => {
  const host = testArcade();
  const guest = await Guest.arrive(host);
  expect((await guest.me()).profile.canSignIn).toBe(false);
  const answer = await setKeys(host, TEST_KEYS);
  const me = await guest.me();
  expect(me.profile.canSignIn).toBe(true);
  const told = [answer, me, await settingsFor(host.rooms, 'demo')];
  expect(JSON.stringify(told)).not.toContain(KEY.secret);
});

const point = { kty: 'EC', crv: 'P-256', x: 'A'.repeat(43), y: 'A'.repeat(43) };

test.each([
  [[{ ...KEY, secret: 's'.repeat(31) }], /32 bytes/],
  [[{ ...KEY, alg: 'none' }], /keys\.0\.alg/],
  [[KEY, KEY], /kid of its own/],
  [[{ kid: 'a', alg: 'ES256', jwk: { ...point, d: 'AA' } }], /private key/],
  [[{ kid: 'a', alg: 'ES256', jwk: point }], /Not a usable ES256 key/],
  [[{ kid: 'a', alg: 'RS256', jwk: { kty: 'RSA', n: 'A'.repeat(171), e: 'AQAB' } }], /2048/],
])('bad keys %# are refused, and change nothing', async (keys, why) => {
  const host = testArcade();
  expect((await setKeys(host, keys)).error.message).toMatch(why);
  expect((await settingsFor(host.rooms, 'demo')).revision).toBe(1);
});

const signedWith = (header, secret) => (host) => sign(host, header, bytes(secret));

test.each([
  ['no expiry', (host) => tokenFor(host, { exp: undefined }), /"exp"/],
  ['no subject', (host) => tokenFor(host, { sub: undefined }), /"sub"/],
  ['an empty subject', (host) => tokenFor(host, { sub: '' }), /"sub"/],
  ['no audience', (host) => tokenFor(host, { aud: undefined }), /"vira-arcade:demo"/],
  ["another partner's audience", (host) => tokenFor(host, { aud: 'vira-arcade:acme' }), /"aud"/],
  ['a start in the future', (host) => tokenFor(host, { nbf: seconds(host, 120) }), /"nbf"/],
  ['text for adult', (host) => tokenFor(host, { adult: 'false' }), /"adult"/],
  ['no signature', (host) => new UnsecuredJWT(claimsAt(host)).encode(), /"alg"/],
  ['another algorithm', signedWith({ alg: 'HS512' }, KEY.secret), /"alg"/],
  ['another secret', signedWith({ alg: 'HS256' }, 'x'.repeat(32)), /signature/],
  ['an unknown kid', signedWith({ alg: 'HS256', kid: 'old' }, KEY.secret), /"kid"/],
  ['nothing in it', () => '', /not a JWT/],
])('a token with %s is refused by name, and stores nothing', async (_, make, why) => {
  const host = testArcade();
  await setKeys(host, TEST_KEYS);
  const before = host.storage();
  const { status, body } = await open(host, await make(host));
  expect([status, body.error.code]).toEqual([401, 'invalid_partner_token']);
  expect(body.error.message).toMatch(why);
  expect(host.storage()).toEqual(before);
});

test.each([0, -3600])('a token whose expiry is %i s away has expired', async (left) => {
  const host = testArcade();
  const { body } = await open(host, await tokenFor(host, { exp: seconds(host, left) }));
  expect(body.error.code).toBe('expired_partner_token');
});

test('a key that names an issuer takes tokens from that one only', async () => {
  const host = testArcade();
  await setKeys(host, [{ ...KEY, issuer: 'acme' }]);
  expect((await open(host, await tokenFor(host, { iss: 'acme' }))).status).toBe(200);
  expect((await open(host, await tokenFor(host))).body.error.message).toMatch(/"iss"/);
});
