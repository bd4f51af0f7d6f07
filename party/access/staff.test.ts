import { describe, expect, test } from 'vitest';
import { Guest, http, OPERATOR, testArcade } from '../testing/arcade.ts';
import { newApiKey, newPartner } from './testing/partner.ts';

const PARTNERS = '/api/admin/partners';
const bearer = (token) => ({ Authorization: `Bearer ${token}` });
const get = (host, path, headers) => http(host, path, undefined, headers);
const status = async (host, headers) => (await get(host, '/api/admin/whoami', headers)).status;

describe('an API key', () => {
  test('is told once and never stored, and stops at once when it is revoked', async () => {
    const host = testArcade();
    const { id, key, headers } = await newPartner(host);
    const spare = await newApiKey(host, 'acme');
    const { body } = await get(host, '/api/admin/whoami', headers);
    expect(body).toEqual({ actor: `key:${id}`, partner: 'acme' });

    const revoke = (partner) =>
      http(host, `${PARTNERS}/${partner}/api-keys/${id}/revoke`, { reason: 'Leaked' }, OPERATOR);
    expect((await revoke('demo')).status).toBe(404);
    expect([(await revoke('acme')).status, (await revoke('acme')).status]).toEqual([200, 200]);
    expect([await status(host, headers), await status(host, spare.headers)]).toEqual([401, 200]);

    const keys = await get(host, `${PARTNERS}/acme/api-keys`, spare.headers);
    expect(keys.body.rows.filter((row) => row.revokedAt).map((row) => row.id)).toEqual([id]);
    expect(JSON.stringify([keys, host.storage()])).not.toContain(key.slice(-64));
    const trail = await get(host, `${PARTNERS}/acme/audit?q=${id}`, OPERATOR);
    expect(trail.body.rows).toMatchObject([
      { action: 'api-key.revoke', actor: 'operator', reason: 'Leaked' },
      { action: 'api-key.create', after: { name: 'Backend' } },
    ]);
  });

  test('sees only its partner, and cannot tell which others exist', async () => {
    const host = testArcade();
    const { headers } = await newPartner(host);
    await newPartner(host, 'acme-2');
    expect((await get(host, PARTNERS, headers)).body.rows).toMatchObject([{ id: 'acme' }]);
    expect((await get(host, `${PARTNERS}/acme/api-keys`, headers)).body.rows).toHaveLength(1);
    const refusal = await get(host, `${PARTNERS}/acme-2/origins`, headers);
    expect(refusal.status).toBe(403);
    expect(await get(host, `${PARTNERS}/nobody/origins`, headers)).toEqual(refusal);
  });

  test('makes no partner and no key, and revokes none', async () => {
    const host = testArcade();
    const { id, headers } = await newPartner(host);
    for (const path of ['', '/acme/api-keys', `/acme/api-keys/${id}/revoke`]) {
      expect((await http(host, PARTNERS + path, {}, headers)).body.error.code).toBe('forbidden');
    }
  });
});

describe('failed attempts', () => {
  const from = (address) => ({ 'X-Forwarded-For': address });
  const fail = (host, headers) =>
    Promise.all(Array.from({ length: 12 }, (_, n) => status(host, headers(n))));
  const TEN_THEN_LIMITED = [...Array(10).fill(401), 429, 429];

  test('are limited to ten and then one in 6 s, whatever address a header claims', async () => {
    const host = testArcade();
    const statuses = await fail(host, (n) => ({
      ...bearer(`guess-${n}`),
      ...from(`192.0.2.${n}`),
    }));
    expect(statuses.sort()).toEqual(TEN_THEN_LIMITED);
    expect(await status(host, OPERATOR)).toBe(429);
    await host.advance(6000);
    expect(await status(host, OPERATOR)).toBe(200);
  });

  test("behind a trusted proxy cannot be laid at the operator's address", async () => {
    const host = testArcade(1, { VIRA_PROXY_HEADER: 'X-Forwarded-For' });
    const statuses = await fail(host, () => ({ ...bearer('no'), ...from('192.0.2.1, 192.0.2.9') }));
    expect(statuses.sort()).toEqual(TEN_THEN_LIMITED);
    expect(await status(host, { ...OPERATOR, ...from('192.0.2.1') })).toBe(200);
  });

  test("with a dead key, a player's token, none, or from another site spare the operator", async () => {
    const host = testArcade();
    const { token } = await Guest.arrive(host);
    const deadKey = bearer(`vira_${'0'.repeat(12)}_${'0'.repeat(64)}`);
    const foreign = { ...bearer('no'), 'Sec-Fetch-Site': 'cross-site' };
    const last = [];
    for (const headers of [deadKey, foreign, bearer(token), {}]) {
      await fail(host, () => headers);
      last.push(await status(host, headers));
    }
    expect(last).toEqual([429, 429, 401, 401]);
    expect(await status(host, OPERATOR)).toBe(200);
    expect(await status(host, (await newPartner(host, 'other')).headers)).toBe(200);
  });
});
