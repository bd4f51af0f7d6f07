import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { newApiKey } from '../access/testing/partner.ts';
import { http, OPERATOR, testArcade } from '../testing/arcade.ts';
import { letterFor } from './rules/letters.ts';
import { movementsIn } from './rules/events.ts';
import { dayOf } from './rules/purchases.ts';
import { buyer, pixEntries, placeOrder } from './testing/buyer.ts';
import { MockGateway } from './testing/mock-gateway.ts';

const mock = new MockGateway();
let host;
let ana;

beforeAll(() => mock.listen());
afterAll(() => mock.close());
beforeEach(async () => {
  host = testArcade(1, mock.variables);
  mock.reset(host.clock);
  ana = await buyer(host);
});

const admin = async (path, body, headers = OPERATOR) =>
  (await http(host, `/api/admin/partners/demo${path}`, body, headers)).body;
const rule = (id, ruling) => admin(`/orders/${id}/ruling`, { ruling, reason: 'Seen at the bank' });

async function paid(change = {}) {
  const id = await placeOrder(ana);
  const charge = mock.orders.at(-1);
  mock.pay(charge);
  Object.assign(charge, change);
  await host.advance(5000);
  return { id, charge };
}

async function reconcile(headers) {
  const [from, to] = [dayOf(host.clock.now() - 29 * 86_400_000), dayOf(host.clock.now())];
  const found = [];
  let next;
  do {
    const page = await admin(
      `/reconciliation?from=${from}&to=${to}${next ? `&after=${next}` : ''}`,
      undefined,
      headers,
    );
    if (page.error) return page.error.code;
    found.push(...page.rows.map(({ kind, orderId, chargeId }) => `${kind} ${orderId ?? chargeId}`));
    ({ next } = page);
  } while (next);
  return found.sort();
}

test('each planted fault is named, and nothing else', async () => {
  const [sound, unpaid, short, refunded] = [await paid(), await paid(), await paid(), await paid()];
  const missed = await placeOrder(ana);
  expect(await reconcile()).toEqual([]);

  mock.pay(mock.orders.at(-1));
  mock.set(unpaid.charge, 'expired');
  Object.assign(short.charge, { total_amount: '1.00', total_paid_amount: '1.00' });
  mock.refund(refunded.charge, '5.00');
  const plant = (id, reference) =>
    mock.orders.push({ ...sound.charge, id, external_reference: reference });
  for (let i = 0; i < 25; i++) plant(`OTHER${i}`, `acme_${'0'.repeat(24)}`);
  plant('LOST', `demo_${'0'.repeat(24)}`);
  plant('STRAY', 'a-sale-of-something-else');

  const ours = [
    `amounts_differ ${short.id}`,
    `credited_not_paid ${unpaid.id}`,
    `paid_not_credited ${missed}`,
    `reversed_not_debited ${refunded.id}`,
    'unknown_order LOST',
  ];
  expect(await reconcile()).toEqual([...ours, 'unknown_order STRAY']);
  expect(await reconcile((await newApiKey(host, 'demo')).headers)).toEqual(ours);

  await admin(`/orders/${refunded.id}/check`, {});
  await host.advance(2000);
  expect(await reconcile()).not.toContain(ours[3]);
});

test('it reads the ledger itself, so a credit that never reached the player shows', async () => {
  const id = await placeOrder(ana);
  mock.pay(mock.orders[0]);
  host.unreachable.add('player');
  await host.advance(5000);
  host.unreachable.clear();
  expect(await admin(`/orders/${id}`)).toMatchObject({ status: 'paid', worth: 1100 });
  expect(await reconcile()).toEqual([`paid_not_credited ${id}`]);
});

test('a gateway that fails, or a period that it cannot search, is an error and not a clean report', async () => {
  mock.mishaps.push({ status: 500 });
  expect(await reconcile()).toBe('gateway_failed');
  expect((await admin('/reconciliation?from=2020-01-01&to=2020-01-31')).error.code).toBe(
    'bad_period',
  );
});

test('a ruling settles a mismatched order once, and a refund still takes the credit back', async () => {
  const { id, charge } = await paid({ total_amount: '5.00', total_paid_amount: '5.00' });
  expect(await reconcile()).toEqual([`amounts_differ ${id}`]);
  expect(await rule(id, 'dismiss')).toMatchObject({
    worth: 0,
    mismatch: { isPaid: true, centavos: 500 },
  });
  expect(await reconcile()).toEqual([]);
  expect(await rule(id, 'credit')).toEqual(await rule(id, 'credit'));
  expect(await reconcile()).toEqual([]);
  expect((await rule(id, 'dismiss')).error.code).toBe('not_mismatched');
  expect((await admin(`/audit?q=${id}`)).rows).toMatchObject([
    { reason: 'Seen at the bank', before: { worth: 0 }, after: { status: 'paid', worth: 1100 } },
    { after: { ruling: 'dismiss' } },
  ]);
  mock.refund(charge);
  await host.advance(5000);
  expect(await pixEntries(ana)).toEqual([1100, -1100]);
});

test("a partner's key cannot rule, and cannot use up the gateway's quota", async () => {
  const { id } = await paid();
  const { headers } = await newApiKey(host, 'demo');
  const ruled = await admin(`/orders/${id}/ruling`, { ruling: 'restore', reason: 'Mine' }, headers);
  expect(ruled.error.code).toBe('forbidden');
  for (let i = 0; i < 30; i++) await admin(`/orders/${id}/check`, {}, headers);
  expect(await reconcile(headers)).toBe('rate_limited');
  expect(await reconcile()).toEqual([]);
});

test('orders are found by id, player, day and status, and exported without the payer', async () => {
  const { id, charge } = await paid();
  const pending = await placeOrder(ana);
  const ids = async (query) => (await admin(`/orders?${query}`)).rows.map((row) => row.id);
  const day = dayOf(host.clock.now()).split('-').reverse().join('/');
  for (const q of [ana.playerId, day, day.slice(3)])
    expect(await ids(`q=${q}`)).toEqual([pending, id]);
  for (const q of [id.slice(0, 8), charge.id, `${ana.playerId}&status=paid`])
    expect(await ids(`q=${q}`)).toEqual([id]);
  const csv = await (
    await host.fetch('http://memory/api/admin/partners/demo/orders.csv', { headers: OPERATOR })
  ).text();
  expect(csv).toContain(';pago;9,90;0,00;1100;1100;');
  expect(csv + JSON.stringify(await admin('/orders'))).not.toContain('ana@');
});

test('other slices hear the centavos of a payment, of each reversal and of a restoration', () => {
  const order = { status: 'pending', centavos: 990, vira: 1100, refunded: 0, isDisputed: false };
  const changes = [
    { status: 'paid' },
    { refunded: 495 },
    { isDisputed: true },
    { ruling: 'restore' },
  ];
  const heard = changes.flatMap((change) =>
    movementsIn(letterFor('id', { ...order }, Object.assign(order, change))),
  );
  expect(heard.map(({ type, centavos, vira }) => `${type} ${centavos} ${vira}`)).toEqual([
    'payment.approved 990 1100',
    'payment.reversed 495 550',
    'payment.reversed 495 550',
    'payment.restored 495 550',
  ]);
});
