import { describe, expect, test } from 'vitest';
import { LIMITS } from '../platform/limits.ts';
import { configure, Guest, http, testArcade } from '../testing/arcade.ts';

const refusal = (status, code) => ({
  status,
  body: { error: { code, message: expect.any(String) } },
});

describe('a guest session', () => {
  test('opens at once, and stores nothing until the guest acts', async () => {
    const host = testArcade();
    const ana = await Guest.arrive(host);
    expect((await ana.me()).playerId).toBe(ana.playerId);
    expect(Object.keys(host.storage())).toEqual(['partner/demo.settings']);
  });

  test.each([
    [{ partner: 'nobody' }, refusal(404, 'unknown_partner')],
    [{ partner: '../demo' }, refusal(400, 'bad_request')],
    [{ partner: 7 }, refusal(400, 'bad_request')],
    [[], refusal(400, 'bad_request')],
    [{ partner: 'x'.repeat(LIMITS.bodyBytes) }, refusal(413, 'too_large')],
  ])('is refused for bad body %#', async (body, expected) => {
    expect(await http(testArcade(), '/api/session', body)).toEqual(expected);
  });

  test('is needed for /api/me, and a forged or expired one will not do', async () => {
    const host = testArcade();
    const ana = await Guest.arrive(host);
    const stranger = await Guest.arrive(testArcade());
    const me = (token) => http(host, '/api/me', undefined, { Authorization: `Bearer ${token}` });
    const unsigned = `${btoa('{"alg":"none"}').replace(/=/g, '')}.${ana.token.split('.')[1]}.`;

    for (const token of ['', stranger.token, unsigned]) {
      expect(await me(token)).toEqual(refusal(401, 'invalid_token'));
    }
    await host.advance(LIMITS.sessionSeconds * 1000);
    expect(await me(ana.token)).toEqual(refusal(401, 'expired_token'));
  });
});

describe("a partner's origins", () => {
  test('are checked when a session or a ticket is issued', async () => {
    const host = testArcade();
    await configure(host, {}, { partner: 'acme', origins: ['https://acme.example'] });
    const ana = await Guest.arrive(host, 'acme');
    const requests = (Origin) => [
      http(host, '/api/session', { partner: 'acme' }, { Origin }),
      ana.http('/api/tickets', { party: 'lobby', room: 'acme.classic' }, { Origin }),
    ];
    for (const answer of requests('https://acme.example')) expect((await answer).status).toBe(200);
    for (const answer of [...requests('https://acme.example.org'), ...requests('null')]) {
      expect(await answer).toEqual(refusal(403, 'origin_not_allowed'));
    }
  });

  test('are all origins for the demo partner, with CORS on answers and refusals alike', async () => {
    const host = testArcade();
    for (const [body, status] of [
      ['{}', 200],
      ['{', 400],
    ]) {
      const init = { method: 'POST', body, headers: { Origin: 'https://anywhere.example' } };
      const response = await host.fetch('http://memory/api/session', init);
      expect(response.status).toBe(status);
      expect(response.headers.get('Access-Control-Allow-Origin')).toBe('*');
    }
  });
});

test.each([
  [{ party: 'lobby', room: 'acme.classic' }, refusal(403, 'forbidden')],
  [{ party: 'lobby', room: 'demo.invented' }, refusal(403, 'forbidden')],
  [{ party: 'partner', room: 'demo.settings' }, refusal(404, 'not_found')],
  [{ party: 'lobby', room: 'classic' }, refusal(400, 'bad_request')],
])('no ticket is issued for %j', async (to, expected) => {
  const ana = await Guest.arrive(testArcade());
  expect(await ana.http('/api/tickets', to)).toEqual(expected);
});

test.each(['/api/nothing', '/api/matches/demo.unknown', '/api/matches/%00', '/parties/x/demo.a'])(
  '%s is a coded 404',
  async (path) => {
    expect(await http(testArcade(), path)).toEqual(refusal(404, 'not_found'));
  },
);

test('a room that does not answer is a coded 503', async () => {
  const host = testArcade();
  const ana = await Guest.arrive(host);
  host.unreachable.add('player');
  expect(await ana.http('/api/me')).toEqual(refusal(503, 'unavailable'));
});
