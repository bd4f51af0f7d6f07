import { describe, expect, test, vi } from 'vitest';
import { signedIn, tokenFor } from '../../party/identity/testing/sign-in.ts';
import { testArcade } from '../../party/testing/arcade.ts';
import { ArcadeClient } from './arcade-client.ts';
import { device } from './testing/device.ts';

const clientOn = (transport, options = {}) =>
  new ArcadeClient({ host: 'http://memory', transport, ...options });

describe('the session', () => {
  test('is opened once, when first needed, and shared by all that run on the device', async () => {
    const phone = device(testArcade());
    const [first, second] = [clientOn(phone), clientOn(phone)];
    expect(first.hasSession).toBe(false);
    const answers = await Promise.all([first.me(), first.me(), second.me()]);
    expect(new Set(answers.map(({ value }) => value.playerId)).size).toBe(1);
    expect(clientOn(phone).hasSession).toBe(true);
  });

  test('is never sent to another server, or used for another partner', async () => {
    const phone = device(testArcade());
    await clientOn(phone).me();
    expect(clientOn(phone, { host: 'http://other' }).hasSession).toBe(false);
    expect(clientOn(phone, { partner: 'acme' }).hasSession).toBe(false);
  });

  test('is replaced when the server no longer knows it, and kept while the server is down', async () => {
    const host = testArcade();
    const phone = device(host);
    const before = await clientOn(phone).me();
    host.stop();
    expect((await clientOn(phone).me()).error.code).toBe('offline');
    host.start();
    expect((await clientOn(phone).me()).value.playerId).toBe(before.value.playerId);

    const after = await clientOn({ ...device(testArcade(2)), store: phone.store }).me();
    expect(after.value.playerId).not.toBe(before.value.playerId);
  });
});

const BUY = { type: 'shop.buy', sku: 'night-vision' };
const HOUR = 3_600_000;

describe('a command never goes as another player', () => {
  test.each([
    ['guest', () => undefined],
    ['signed-in player', (host) => tokenFor(host)],
  ])('when the %s was erased elsewhere', async (_, tokenOf) => {
    const host = testArcade();
    const phone = device(host);
    const [token, playerChanged] = [await tokenOf(host), vi.fn()];
    const client = clientOn(phone, { token, playerChanged });
    const before = (await client.me()).value;
    await clientOn(phone, { token }).command({ type: 'privacy.erase' });

    expect((await client.command(BUY)).error.code).toBe('player_changed');
    expect(playerChanged).toHaveBeenCalledOnce();
    const after = (await client.me()).value;
    expect(after.playerId).not.toBe(before.playerId);
    expect(after.balances.vira).toBe(1000);
  });

  test('when it is the first request, and the stored session is stale', async () => {
    const phone = device(testArcade());
    await clientOn(phone).command({ type: 'privacy.erase' });
    expect((await clientOn(phone).command(BUY)).error.code).toBe('player_changed');
  });

  test('when another tab restored another guest', async () => {
    const host = testArcade();
    const { code } = (await clientOn(device(host)).asPlayer('/api/me/recovery-code', {})).value;
    const phone = device(host);
    const client = clientOn(phone);
    await client.me();
    await clientOn(phone).session.restore(code);
    expect((await client.command(BUY)).error.code).toBe('player_changed');
  });
});

describe("a partner's token", () => {
  test('links the guest, and leaves no session on the device', async () => {
    const host = testArcade();
    const phone = device(host);
    const guest = (await clientOn(phone).me()).value;
    const member = (await clientOn(phone, { token: await tokenFor(host) }).me()).value;
    expect([member.playerId, member.standing.signedIn]).toEqual([guest.playerId, true]);
    expect(phone.store.size).toBe(0);
  });

  test('leaves the guest on the device when its subject already has a player', async () => {
    const host = testArcade();
    const ana = await signedIn(host, { sub: 'ana' });
    const phone = device(host);
    const guest = (await clientOn(phone).me()).value;
    const member = (await clientOn(phone, { token: await tokenFor(host) }).me()).value;
    expect(member.playerId).toBe(ana.playerId);
    expect((await clientOn(phone).me()).value).toEqual(guest);
  });

  test('is exchanged again when the session runs out first, and the command goes through', async () => {
    const host = testArcade();
    const token = await tokenFor(host, { exp: (host.clock.now() + 48 * HOUR) / 1000 });
    const client = clientOn(device(host), { token });
    await client.me();
    await host.advance(27 * HOUR);
    expect((await client.command(BUY)).value.me.balances.vira).toBe(900);
  });

  test('never gives way to a guest once it and its grace are over', async () => {
    const host = testArcade();
    const phone = device(host);
    const client = clientOn(phone, { token: await tokenFor(host) });
    await client.me();
    await host.advance(3 * HOUR);
    expect((await client.me()).error.code).toBe('expired_partner_token');
    expect(phone.store.size).toBe(0);
  });
});

test.each([
  ['games.example.com', 'https://games.example.com'],
  [' HTTPS://Games.Example.com/ ', 'https://games.example.com'],
  ['//games.example.com/embed.js', 'https://games.example.com'],
  ['wss://games.example.com', 'https://games.example.com'],
  ['localhost:1999', 'http://localhost:1999'],
  ['127.0.0.1:1999/', 'http://127.0.0.1:1999'],
  ['games.localhost', 'http://games.localhost'],
  ['172.17.0.2:1999', 'http://172.17.0.2:1999'],
  ['localhost.example.com', 'https://localhost.example.com'],
  ['10.example.com', 'https://10.example.com'],
  ['http.example.com', 'https://http.example.com'],
])('the host %j means %s', async (host, origin) => {
  const phone = device(testArcade());
  const fetch = vi.fn(phone.fetch);
  await clientOn({ ...phone, fetch }, { host }).me();
  expect(fetch.mock.calls[0][0]).toBe(`${origin}/api/session`);
});

test.each([
  '',
  'not a host',
  'ftp://games.example.com',
  '/arcade',
  './arcade',
  'https//games.example.com',
  'https:/games.example.com',
])('the host %j is refused', async (host) => {
  expect((await clientOn(device(testArcade()), { host }).me()).error.code).toBe('bad_host');
});

test('an error in the shape of someone else’s server is an outage', async () => {
  const fetch = async () => Response.json({ error: { code: 404 } }, { status: 404 });
  expect((await clientOn({ ...device(testArcade()), fetch }).me()).error.code).toBe('offline');
});

test('a request that hangs is given up after ten seconds', async () => {
  const host = testArcade();
  const fetch = (_, { signal }) =>
    new Promise((_, reject) => signal.addEventListener('abort', reject));
  const answer = clientOn({ ...device(host), fetch }).me();
  await host.advance(10_000);
  expect((await answer).error.code).toBe('offline');
});

test('a command whose answer was lost is sent again under the same key, and only that once', async () => {
  const phone = device(testArcade());
  const keys = [];
  const fetch = async (url, init) => {
    const response = await phone.fetch(url, init);
    if (url.endsWith('/commands') && keys.push(init.headers['Idempotency-Key']) === 1) {
      throw new TypeError('The connection dropped.');
    }
    return response;
  };
  const client = clientOn({ ...phone, fetch });
  const outcomes = [];
  for (let i = 0; i < 3; i++)
    outcomes.push((await client.command({ type: 'shop.buy', sku: 'night-vision' })).ok);
  expect(outcomes).toEqual([false, true, true]);
  expect(keys[1]).toBe(keys[0]);
  expect(keys[2]).not.toBe(keys[0]);
});
