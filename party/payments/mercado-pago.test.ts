import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { configure, http, OPERATOR, testArcade } from '../testing/arcade.ts';
import { TIMEOUT_MS } from './gateways/mercado-pago.ts';
import { buyer, PILE, pixEntries, placeOrder } from './testing/buyer.ts';
import { MockGateway } from './testing/mock-gateway.ts';

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;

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

const shown = async () => (await ana.me()).pix.order;
const faults = () => host.faults.map(({ message }) => message);
const creations = () => mock.requests.filter(({ path }) => path === '/v1/orders');
const admin = (id, ruling) =>
  http(
    host,
    `/api/admin/partners/demo/orders/${id}${ruling ? '/ruling' : ''}`,
    ruling && { ruling, reason: 'A fraud claim' },
    OPERATOR,
  );

/** The wait is shorter than the one between polls, so what follows is the notice's doing. */
async function notify({ id }, options) {
  const { status } = await http(host, ...mock.notice(id, options));
  await host.advance(2000);
  return status;
}

async function pending() {
  const id = await placeOrder(ana);
  return { id, order: mock.orders.at(-1) };
}

async function paid() {
  const { id, order } = await pending();
  mock.pay(order);
  await notify(order);
  return { id, order };
}

describe('creating a charge', () => {
  test("the gateway gets the price and the payer, and the player gets the gateway's code", async () => {
    await configure(host, { pix: { requireCpf: true, minutes: 45 } });
    const orderId = await placeOrder(ana, { ...PILE, cpf: '529.982.247-25' });
    expect(JSON.parse(mock.requests[0].body)).toMatchObject({
      total_amount: '9.90',
      external_reference: `demo_${orderId}`,
      payer: { email: 'ana@example.com', identification: { number: '52998224725' } },
    });
    expect(await shown()).toMatchObject({
      status: 'pending',
      code: '000201-ORD01MOCK0',
      expiresAt: host.clock.now() + 45 * MINUTE,
      isTest: false,
    });
    expect(faults()).toEqual([]);
  });

  test('a code that is missing at first is read again, and a missing expiry is worked out', async () => {
    const start = host.clock.now();
    mock.onCreate = (order) => (order.transactions.payments = [{ payment_method: {} }]);
    const { order } = await pending();
    expect((await shown()).status).toBe('creating');
    order.transactions.payments[0].payment_method.qr_code = 'late';
    await host.advance(2000);
    expect(await shown()).toMatchObject({ code: 'late', expiresAt: start + 30 * MINUTE });
  });

  test.each([
    ['a 500', { status: 500 }],
    ['a 423', { status: 423 }],
    ['a 503 after it took effect', { status: 503, isLate: true }],
    ['an answer that is not JSON', { body: '<html>', isLate: true }],
    ['a timeout', { hang: () => host.clock.advance(TIMEOUT_MS) }],
    [
      'a timeout after it took effect',
      { hang: () => host.clock.advance(TIMEOUT_MS), isLate: true },
    ],
  ])('after %s, the same key and body are sent again and make one charge', async (_, mishap) => {
    mock.mishaps.push(mishap);
    await ana.command(PILE);
    await host.advance(TIMEOUT_MS + 3000);
    const [first, second] = creations();
    expect([second.key, second.body]).toEqual([first.key, first.body]);
    expect(mock.orders).toHaveLength(1);
    expect((await shown()).code).toBe('000201-ORD01MOCK0');
  });

  test('a gateway that stays down makes Pix unavailable, and a charge that it did make is cancelled', async () => {
    mock.mishaps.push({ status: 502, isLate: true }, ...Array(8).fill({ status: 502 }));
    await pending();
    await host.advance(2 * MINUTE);
    expect((await shown()).status).toBe('unavailable');
    await host.advance(DAY);
    expect(mock.orders.map(({ status }) => status)).toEqual(['canceled']);
    expect(faults()).toEqual([expect.stringContaining('answered 502 (mishap)')]);
  });

  test('a rejected request is not repeated, and the payer is asked for again', async () => {
    mock.mishaps.push({ status: 400 });
    await pending();
    await host.advance(MINUTE);
    expect(creations()).toHaveLength(1);
    expect((await ana.me()).pix).toMatchObject({
      order: { status: 'failed' },
      needs: { email: true },
    });
  });
});

describe('notices', () => {
  test('a payment is credited once, however many notices come', async () => {
    const { id, order } = await paid();
    expect(await pixEntries(ana)).toEqual([1100]);
    await Promise.all([1, 2, 3].map(() => http(host, ...mock.notice(order.id))));
    await host.advance(2 * DAY);
    expect(await notify(order, { action: 'order.action_required' })).toBe(200);
    expect(await pixEntries(ana)).toEqual([1100]);
    expect((await ana.ledger()).at(-1)).toMatchObject({ origin: 'bought', ref: id });
    expect(faults()).toEqual([]);
  });

  test('an id signed in lower case is accepted', async () => {
    const { order } = await pending();
    mock.pay(order);
    await notify(order, { signedId: order.id.toLowerCase() });
    expect(await pixEntries(ana)).toEqual([1100]);
  });

  test('a true notice that claims a payment credits nothing until the order shows it', async () => {
    const { order } = await pending();
    expect(await notify(order)).toBe(200);
    expect(mock.requests.at(-1).path).toBe(`/v1/orders/${order.id}`);
    expect(await pixEntries(ana)).toEqual([]);
  });

  test('a forged notice wakes no room', async () => {
    const { order } = await pending();
    mock.pay(order);
    const [path, body] = mock.notice(order.id);
    host.crashAtStep(1);
    expect((await http(host, path, body)).status).toBe(401);
    expect(await notify(order, { secret: 'a guess' })).toBe(401);
    expect(await notify(order, { signedId: 'ORD01OTHER' })).toBe(401);
    expect(host.willCrash).toBe(true);
    expect(mock.requests).toHaveLength(1);
  });

  test("a notice of someone else's sale is answered, and stores nothing", async () => {
    const before = host.storage();
    expect(await notify({ id: 'ORD01STRANGER' })).toBe(200);
    expect(host.storage()).toEqual(before);
  });

  test('a payment whose notice is lost is found by polling, across a restart', async () => {
    mock.pay((await pending()).order);
    host.restart();
    await host.advance(5000);
    expect(await pixEntries(ana)).toEqual([1100]);
  });

  test('a payment made in an outage that outlasts its code is credited', async () => {
    const { order } = await pending();
    host.stop();
    mock.pay(order);
    await host.advance(2 * DAY);
    host.start();
    await host.advance(1);
    expect(await pixEntries(ana)).toEqual([1100]);
  });

  test('nothing is sent before Retry-After, even for a notice', async () => {
    const { order } = await pending();
    mock.mishaps.push({ status: 429, retryAfter: 90 });
    mock.pay(order);
    await notify(order);
    await notify(order);
    await host.advance(2 * MINUTE);
    const [, refused, next] = mock.requests;
    expect(next.at - refused.at).toBe(90_000);
    expect(await pixEntries(ana)).toEqual([1100]);
  });

  test.each([
    { total_amount: '0.99', total_paid_amount: '0.99' },
    { total_paid_amount: '9.89' },
    { currency: 'ARS' },
    { external_reference: 'demo_someone-else' },
  ])('a paid order with %o credits nothing, and is reported', async (difference) => {
    const { order } = await pending();
    mock.pay(order);
    await notify(Object.assign(order, difference));
    expect(await pixEntries(ana)).toEqual([]);
    expect((await shown()).status).toBe('mismatched');
    expect(faults()).toEqual([expect.stringContaining('another amount or reference')]);
  });

  test.each([
    ['processed', 'in_review', 'pending'],
    ['approved', 'accredited', 'pending'],
    ['failed', 'failed', 'failed'],
    ['expired', 'expired', 'expired'],
    ['canceled', 'canceled', 'cancelled'],
    ['cancelled', 'cancelled', 'cancelled'],
  ])('%s/%s credits nothing, and shows as %s', async (status, detail, ours) => {
    const { order } = await pending();
    mock.set(order, status, detail);
    await notify(order);
    expect([(await shown()).status, await pixEntries(ana)]).toEqual([ours, []]);
  });
});

describe('an order that is over', () => {
  test('a payment that lands after expiry is credited, with no notice', async () => {
    const { order } = await pending();
    await host.advance(30 * MINUTE);
    expect((await shown()).status).toBe('expired');
    mock.pay(order);
    await host.advance(MINUTE);
    expect((await ana.me()).pix).toMatchObject({ order: null, unseen: [{ vira: 1100 }] });
  });

  test('cancelling reaches the gateway, and a payment that still lands leaves the next order alone', async () => {
    const { id, order } = await pending();
    await ana.command({ type: 'pix.cancel', orderId: id });
    await host.advance(0);
    expect(order.status).toBe('canceled');
    const next = await pending();
    mock.pay(order);
    await notify(order);
    expect(await pixEntries(ana)).toEqual([1100]);
    expect(await shown()).toMatchObject({ orderId: next.id, status: 'pending' });
  });

  test('a real payment cannot be simulated, by the player or from inside', async () => {
    const { id } = await pending();
    expect((await ana.command({ type: 'pix.simulate', orderId: id })).error.code).toBe(
      'not_a_test',
    );
    await host.rooms.call({ name: 'order' }, `demo.${id}`, { type: 'order.simulate' });
    await host.advance(MINUTE);
    expect(await pixEntries(ana)).toEqual([]);
  });
});

describe('reversals', () => {
  test('each refund takes back its share once, and a stale answer gives nothing back', async () => {
    const { order } = await paid();
    const stale = JSON.stringify(order);
    for (const part of ['3.33', '3.33', undefined]) {
      mock.refund(order, part);
      await notify(order);
      mock.mishaps.push({ body: stale });
      await notify(order);
      await notify(order);
    }
    expect(await pixEntries(ana)).toEqual([1100, -370, -370, -360]);
    expect((await ana.me()).pix.unseen).toEqual([]);
  });

  test('a refund that is heard of before its payment leaves nothing in the wallet', async () => {
    const { order } = await pending();
    mock.refund(order);
    await notify(order, { action: 'order.refunded' });
    await notify(order, { action: 'order.processed' });
    expect([await shown(), await pixEntries(ana)]).toEqual([null, []]);
  });

  test('a chargeback on day 80 is found with no notice, and its debt blocks spending', async () => {
    const { id, order } = await paid();
    await ana.command({ type: 'shop.buy', sku: 'golden-goal', quantity: 3 });
    await host.advance(80 * DAY);
    mock.set(order, 'charged_back', 'in_process');
    await host.advance(300 * DAY);
    expect(mock.requests.length).toBeLessThan(15);
    expect((await ana.me()).debt).toBe(500);
    await ana.grant({ amount: 5000 });
    expect((await ana.command({ type: 'shop.buy', sku: 'super-wall' })).error.code).toBe('in_debt');

    await admin(id, 'restore');
    await notify(order);
    expect(await pixEntries(ana)).toEqual([1100, -1100, 1100]);
    expect((await ana.me()).debt).toBe(0);
  });

  test("an operator's reversal counts once, even when the gateway's refund follows", async () => {
    const { id, order } = await pending();
    expect((await admin(id, 'reverse')).body.error.code).toBe('not_paid');
    mock.pay(order);
    await notify(order);
    expect((await admin(id)).body).toMatchObject({
      status: 'paid',
      worth: 1100,
      chargeId: order.id,
    });
    expect(
      (await ana.http(`/api/admin/partners/demo/orders/${id}/ruling`, { ruling: 'reverse' }))
        .status,
    ).toBe(401);
    await admin(id, 'reverse');
    expect((await admin(id, 'reverse')).body.worth).toBe(0);
    mock.refund(order);
    await notify(order);
    await admin(id, 'restore');
    expect(await pixEntries(ana)).toEqual([1100, -1100]);
    expect((await admin('0'.repeat(24))).status).toBe(404);
  });

  test('after an erasure a payment is still booked, and no room names the payer', async () => {
    const { id, order } = await pending();
    mock.pay(order);
    await ana.command({ type: 'privacy.erase' });
    await host.advance(MINUTE);
    expect((await admin(id)).body).toMatchObject({ status: 'paid', centavos: 990 });
    expect(JSON.stringify(host.storage())).toContain('pix.credit');
    expect(JSON.stringify(host.storage())).not.toContain('ana@');
    expect(faults()).toEqual([]);
  });
});
