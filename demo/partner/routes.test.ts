import { Webhook } from 'standardwebhooks';
import { expect, test, vi } from 'vitest';
import { Members, MOST_MEMBERS, MOST_RECEIPTS } from './members.ts';
import { cafeRoutes } from './routes.ts';
import { API, MOST_ORDERS } from './terms.ts';

const SECRET = `whsec_${btoa('the secret of the endpoint')}`;

function cafe() {
  const api = vi.fn(async () => ({}));
  const signingKey = { kid: 'k', secret: 's'.repeat(32) };
  const routes = cafeRoutes(async () => ({ api, signingKey, webhookSecret: SECRET }));
  const join = async (name) => {
    const joined = await routes.request(`${API}/account`, { method: 'POST', body: name });
    const headers = { Cookie: joined.headers.get('Set-Cookie')?.split(';')[0] ?? '' };
    const ask = async (method, path) =>
      (await routes.request(API + path, { method, headers })).json();
    const token = await ask('GET', '/token');
    return {
      ask,
      status: joined.status,
      subject: joined.ok && JSON.parse(atob(token.split('.')[1])).sub,
    };
  };
  const post = async (id, subject, secret = SECRET) => {
    const data = { player: { subject }, redemptionId: id, kind: 'loyalty' };
    const [body, now] = [JSON.stringify({ type: 'redemption.requested', data }), new Date()];
    const headers = {
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(now / 1000)),
      'webhook-signature': new Webhook(secret).sign(id, now, body),
    };
    return (await routes.request('/webhook', { method: 'POST', headers, body })).status;
  };
  return { api, join, post };
}

test('a webhook is shown once, to its own member alone, who keeps only the latest', async () => {
  const { join, post } = cafe();
  const [ana, bia] = [await join('Ana'), await join('Bia')];
  const ids = Array.from({ length: MOST_RECEIPTS + 1 }, (_, i) => `r${i}`);
  for (const id of [...ids, ids.at(-1)]) await post(id, ana.subject);
  const { receipts } = await ana.ask('GET', '/account');
  expect(receipts.map(({ id }) => id)).toEqual(ids.slice(1).reverse());
  expect(await bia.ask('GET', '/account')).toEqual({ name: 'Bia', orders: 0, receipts: [] });
});

test('a webhook with another signature delivers nothing and is not shown', async () => {
  const { api, join, post } = cafe();
  const ana = await join('Ana');
  expect(await post('r', ana.subject, `whsec_${btoa('another')}`)).toBe(400);
  expect(api).not.toHaveBeenCalled();
  expect((await ana.ask('GET', '/account')).receipts).toEqual([]);
});

test('orders stop at the limit, and a token needs a session', async () => {
  const { api, join } = cafe();
  const { ask } = await join('Ana');
  for (let i = 0; i < MOST_ORDERS; i++) await ask('POST', '/orders');
  expect((await ask('POST', '/orders')).error.code).toBe('card_full');
  expect(api).toHaveBeenCalledTimes(MOST_ORDERS);
  await ask('DELETE', '/account');
  expect((await ask('GET', '/token')).error.code).toBe('signed_out');
  expect((await join('  ')).status).toBe(400);
});

test('a full club forgets whoever was seen longest ago', () => {
  const members = new Members();
  const [first, second] = Array.from({ length: MOST_MEMBERS }, () => members.join('Ana'));
  members.withSession(first.session);
  members.join('Bia');
  expect([first, second].map(({ session }) => members.withSession(session))).toEqual([
    first,
    undefined,
  ]);
});
