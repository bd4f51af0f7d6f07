import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { http, testArcade } from '../testing/arcade.ts';
import { toDecimal } from './rules/money.ts';
import { buyer, PILE } from './testing/buyer.ts';
import { MockGateway } from './testing/mock-gateway.ts';

const PRICES = { 'night-vision': 100, 'super-wall': 200, 'golden-goal': 500 };
/** Long enough for a retry after a crash, and for the next poll of a pending order. */
const QUIET_MS = 12_000;

const mock = new MockGateway();
beforeAll(() => mock.listen());
afterAll(() => mock.close());

/** The real server beside a model of it that is only sums. Each method is one step of both. */
class Run {
  granted = 1000;
  bought = 0;
  items = {};
  orders = [];
  pending;
  accepted = [];
  keys = 0;

  static async start() {
    const host = testArcade(1, mock.variables);
    mock.reset(host.clock);
    return Object.assign(new Run(), { host, guest: await buyer(host) });
  }

  /** As a client does, it sends the same key again when the server dies under a request. */
  async send(command, key = `step-${this.keys++}`) {
    const again = () => this.guest.command(command, key);
    const reply = await again().catch(again);
    if (!reply.error) this.accepted.push({ command, key, result: reply.result });
    return reply;
  }

  async notify({ charge }) {
    const again = () => http(this.host, ...mock.notice(charge.id));
    expect((await again().catch(again)).status).toBe(200);
  }

  async buy({ sku, quantity }) {
    const cost = PRICES[sku] * quantity;
    const { error } = await this.send({ type: 'shop.buy', sku, quantity });
    if (this.bought < 0) return expect(error?.code).toBe('in_debt');
    if (cost > this.granted + this.bought) return expect(error?.code).toBe('insufficient_balance');
    expect(error).toBeUndefined();
    const free = Math.min(cost, this.granted);
    this.granted -= free;
    this.bought -= cost - free;
    this.items[sku] = (this.items[sku] ?? 0) + quantity;
  }

  async order({ isAnswerLost }) {
    if (isAnswerLost) mock.mishaps.push({ status: 504, isLate: true });
    const { result } = await this.send(PILE);
    await this.host.advance(QUIET_MS);
    if (this.pending) return expect(result.orderId).toBe(this.pending.id);
    this.pending = { id: result.orderId, charge: mock.orders.at(-1), isPaid: false, refunded: 0 };
    this.orders.push(this.pending);
  }

  async cancel() {
    if (!this.pending) return;
    expect(
      (await this.send({ type: 'pix.cancel', orderId: this.pending.id })).error,
    ).toBeUndefined();
    this.pending = undefined;
  }

  /** Even an order that was cancelled. */
  async pay({ pick, isNoticeLost }) {
    const order = choose(
      this.orders.filter(({ isPaid }) => !isPaid),
      pick,
    );
    if (!order) return;
    mock.pay(order.charge);
    if (!isNoticeLost || order !== this.pending) await this.notify(order);
    if (order === this.pending) this.pending = undefined;
    order.isPaid = true;
    this.bought += 1100;
  }

  /** In elevenths, each of which is 90 centavos and 100 $VIRA. Zero is a chargeback. */
  async refund({ pick, parts }) {
    const order = choose(
      this.orders.filter((it) => it.isPaid && it.refunded < 11),
      pick,
    );
    if (!order) return;
    const taken = Math.min(parts || 11, 11 - order.refunded);
    order.refunded += taken;
    if (parts === 0) mock.set(order.charge, 'charged_back', 'settled');
    else mock.refund(order.charge, order.refunded < 11 ? toDecimal(taken * 90) : undefined);
    await this.notify(order);
    this.bought -= taken * 100;
  }

  async retry({ pick }) {
    const old = choose(this.accepted, pick);
    if (old) expect((await this.send(old.command, old.key)).result).toEqual(old.result);
  }

  async renotify({ pick }) {
    const order = choose(this.orders, pick);
    if (order) await this.notify(order);
  }

  /** Says whether the crash came. */
  async take(step, crashAt) {
    this.host.crashAtStep(crashAt);
    await this[step.name](step);
    await this.host.advance(QUIET_MS);
    const hasCrashed = !this.host.willCrash;
    this.host.crashAtStep(Infinity);
    await this.host.advance(QUIET_MS);
    await this.compare();
    return hasCrashed;
  }

  async compare() {
    const me = await this.guest.me();
    const ledger = (await this.guest.ledger()).filter(({ asset }) => asset === 'vira');
    expect(me.balances.vira).toBe(this.granted + this.bought);
    expect(ledger.reduce((sum, { amount }) => sum + amount, 0)).toBe(me.balances.vira);
    expect([me.debt, me.items]).toEqual([Math.max(0, -this.bought), this.items]);
    expect(me.pix.order?.orderId).toBe(this.pending?.id);

    const credited = ledger.filter(({ reason }) => reason === 'pix.credit').map(({ ref }) => ref);
    const paid = this.orders.filter(({ isPaid }) => isPaid).map(({ id }) => id);
    expect(credited.sort()).toEqual(paid.sort());
    expect(mock.orders).toHaveLength(this.orders.length);
    expect(this.host.faults.filter(({ message }) => !message.includes('504'))).toEqual([]);
  }
}

const choose = (list, pick) => list[pick % list.length];

const pick = fc.nat(20);
const kind = (weight, name, fields = {}) => ({
  weight,
  arbitrary: fc.record({ name: fc.constant(name), ...fields }),
});
const anyStep = fc.oneof(
  kind(3, 'buy', {
    sku: fc.constantFrom(...Object.keys(PRICES)),
    quantity: fc.integer({ min: 1, max: 3 }),
  }),
  kind(4, 'order', { isAnswerLost: fc.boolean() }),
  kind(4, 'pay', { pick, isNoticeLost: fc.boolean() }),
  kind(3, 'refund', { pick, parts: fc.nat(11) }),
  kind(2, 'retry', { pick }),
  kind(1, 'cancel'),
  kind(1, 'renotify', { pick }),
);

test("whatever happens, the balance is the ledger's sum and the model's, and each payment is credited once", async () => {
  const steps = fc.array(fc.tuple(anyStep, fc.integer({ min: 1, max: 16 })), {
    minLength: 10,
    maxLength: 18,
  });
  const property = fc.asyncProperty(steps, async (script) => {
    const run = await Run.start();
    for (const [step, crashAt] of script) await run.take(step, crashAt);
  });
  await fc.assert(property, { numRuns: 12 });
}, 90_000);

test('a crash at every single step of ordering, paying, spending and refunding loses and doubles nothing', async () => {
  const script = [
    { name: 'order' },
    { name: 'pay', pick: 0 },
    { name: 'buy', sku: 'golden-goal', quantity: 4 },
    { name: 'refund', pick: 0, parts: 11 },
  ];
  let crashAt = 0;
  for (let hasCrashed = true; hasCrashed;) {
    const run = await Run.start();
    crashAt++;
    hasCrashed = false;
    for (const step of script) hasCrashed = (await run.take(step, crashAt)) || hasCrashed;
    expect(run.bought).toBe(-1000);
  }
  expect(crashAt).toBeGreaterThan(10);
});
