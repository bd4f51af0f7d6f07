import { exportPKCS8, exportSPKI, generateKeyPair, SignJWT } from 'jose';
import { describe, expect, test } from 'vitest';
import { newPartner } from '../../access/testing/partner.ts';
import { TestSocket } from '../../platform/testing/test-socket.ts';
import { Guest, http, OPERATOR, testArcade } from '../../testing/arcade.ts';

const admin = async (host, path, body = undefined) =>
  (await http(host, `/api/admin/partners${path}`, body, OPERATOR)).body;

const allow = async (host, origins) => {
  const init = { method: 'PUT', headers: OPERATOR, body: JSON.stringify({ origins }) };
  return (await host.fetch('http://memory/api/admin/partners/acme/origins', init)).json();
};

test('a new partner is listed and audited, and is never made twice', async () => {
  const host = testArcade();
  await admin(host, '', { id: ' Acme ', origins: ['Acme.example/', 'https://acme.example:443/a'] });
  for (const id of ['acme', 'demo']) {
    expect((await admin(host, '', { id, origins: [] })).error.code).toBe('partner_exists');
  }
  expect((await admin(host, '/acme/origins')).origins).toEqual(['https://acme.example']);
  expect((await admin(host, '')).rows).toMatchObject([{ id: 'acme' }, { id: 'demo' }]);
  expect((await admin(host, '?q=De')).rows).toEqual([{ id: 'demo' }]);
  expect((await admin(host, '/acme/audit')).rows).toMatchObject([{ action: 'partner.create' }]);
});

describe('a page whose origin was taken off the list', () => {
  const Origin = 'https://old.example';

  async function evicted() {
    const host = testArcade();
    await newPartner(host, 'acme', [Origin]);
    const ana = await Guest.arrive(host, 'acme');
    const to = { party: 'lobby', room: 'acme.classic' };
    const { ticket } = (await ana.http('/api/tickets', to, { Origin })).body;
    expect((await allow(host, ['new.example', 'not one'])).error.message).toMatch(/^origins\.1/);
    await allow(host, ['new.example']);
    return { host, ana, ticket };
  }

  test('is told its origin and the fix, on public routes and with a session alike', async () => {
    const { ana } = await evicted();
    for (const [path, body] of [
      ['/api/me'],
      ['/api/session', { partner: 'acme' }],
      ['/api/session/restore', { partner: 'acme', code: '' }],
      ['/api/leaderboards/fusion?partner=acme'],
      ['/api/legal/acme/terms'],
      ['/api/matches/acme.unknown'],
    ]) {
      expect((await ana.http(path, body, { Origin })).body.error, path).toEqual({
        code: 'origin_not_allowed',
        message: expect.stringMatching(/^https:\/\/old\.example .* Add it in the console/),
      });
    }
    expect((await ana.http('/api/me', undefined, { Origin: 'https://new.example' })).status).toBe(
      200,
    );
  });

  test('opens no socket, with a ticket or in an open party', async () => {
    const { host, ticket } = await evicted();
    const dismissals = [];
    for (const origin of [Origin, 'https://new.example']) {
      host.origin = origin;
      const lobby = await TestSocket.open(host, 'lobby', 'acme.classic', `ticket=${ticket}`);
      const jogadas = await TestSocket.open(host, 'jogadas', 'acme.tab');
      dismissals.push(lobby.dismissal, jogadas.dismissal);
    }
    expect(dismissals).toEqual(['origin_not_allowed', 'origin_not_allowed', undefined, undefined]);
  });
});

describe('signing keys', () => {
  const KEYS = '/demo/signing-keys';

  async function signsIn(host, key, header = { alg: 'HS256' }) {
    const claims = { sub: 'ana', aud: 'vira-arcade:demo', exp: host.clock.now() / 1000 + 60 };
    const token = await new SignJWT(claims)
      .setProtectedHeader(header)
      .sign(typeof key === 'string' ? new TextEncoder().encode(key) : key);
    return (await http(host, '/api/session', { token })).status === 200;
  }

  test('overlap for as long as a rotation says, and no secret is told twice', async () => {
    const host = testArcade();
    const old = await admin(host, KEYS, {});
    const next = await admin(host, KEYS, { overlapHours: 1 });
    const accepted = async () => [
      await signsIn(host, old.secret),
      await signsIn(host, next.secret),
    ];
    await admin(host, KEYS, { kid: 'third', secret: 's'.repeat(32), overlapHours: 24 });
    await host.advance(3_599_000);
    expect(await accepted()).toEqual([true, true]);
    await host.advance(1000);
    expect(await accepted()).toEqual([false, true]);
    await admin(host, `${KEYS}/${next.kid}/retire`, { reason: 'Leaked' });
    expect(await accepted()).toEqual([false, false]);

    expect((await admin(host, KEYS)).rows).toEqual([{ kid: 'third', alg: 'HS256' }]);
    const { rows } = await admin(host, '/demo/audit?q=partner.keys');
    expect(rows.map(({ reason }) => reason)).toEqual(['Leaked', undefined, undefined, undefined]);
    expect(JSON.stringify(rows)).not.toMatch(new RegExp(`${old.secret}|${next.secret}|s{32}`));
  });

  test.each(['ES256', 'EdDSA'])('take the public half of an %s pair, in PEM', async (alg) => {
    const host = testArcade();
    const { publicKey, privateKey } = await generateKeyPair(alg, { extractable: true });
    const add = async (pem) => admin(host, KEYS, { kid: 'one', publicKey: await pem });
    expect((await add(exportPKCS8(privateKey))).error.message).toMatch(/private key/);
    expect(await add(exportSPKI(publicKey))).toEqual({ kid: 'one', alg });
    expect((await add(exportSPKI(publicKey))).error.code).toBe('kid_taken');
    expect(await signsIn(host, privateKey, { alg, kid: 'one' })).toBe(true);
  });
});
