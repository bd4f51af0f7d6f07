import { beforeEach, expect, test } from 'vitest';
import { signedIn } from '../identity/testing/sign-in.ts';
import { configure, Guest, http, testArcade } from '../testing/arcade.ts';
import { ORDERS_PER_DAY } from './rules/checkout.ts';
import { buyer, PILE, pixEntries, placeOrder, simulate } from './testing/buyer.ts';

const HANDFUL = { type: 'pix.order', pack: 'handful', centavos: 490 };

let host;
let ana;

beforeEach(async () => {
  host = testArcade();
  ana = await buyer(host);
});

const refusal = async (command, guest = ana) => (await guest.command(command)).error?.code;
const pix = async () => (await ana.me()).pix;

test('a sandbox payment is pushed to the open socket, and stays unseen until acknowledged', async () => {
  const socket = await ana.join('player', `demo.${ana.playerId}`);
  const orderId = await placeOrder(ana);
  expect((await pix()).order).toMatchObject({
    isTest: true,
    code: expect.stringMatching(/^TESTE-/),
  });
  await simulate(ana, orderId);
  expect(socket.heard('player.state').at(-1).me.balances.vira).toBe(2100);
  host.restart();
  expect((await pix()).unseen).toEqual([{ orderId, centavos: 990, vira: 1100, isTest: true }]);
  expect(await refusal({ type: 'pix.simulate', orderId })).toBe('not_pending');
  await ana.command({ type: 'pix.acknowledge', orderId });
  expect(await pix()).toMatchObject({ unseen: [], order: null });
  expect(host.faults).toEqual([]);
});

test('production has no sandbox, even for an order that began in it', async () => {
  const orderId = await placeOrder(ana);
  const live = testArcade(2, { VIRA_MODE: 'production', VIRA_DEMO: '*' });
  await live.load(host.storage());
  const token = await live.runtime.tokens.session({ partner: 'demo', playerId: ana.playerId });
  ana = new Guest(live, ana.playerId, token);
  await ana.command({ type: 'pix.simulate', orderId }, 'in-production');
  await live.advance(0);
  expect([(await pix()).order.status, await pixEntries(ana)]).toEqual(['unavailable', []]);
  ana = await buyer(live);
  await placeOrder(ana);
  expect((await pix()).order.status).toBe('unavailable');
});

test('with no webhook secret, no notice is believed', async () => {
  expect((await http(host, '/api/payments/mercado-pago?data.id=ORD01', {})).status).toBe(401);
});

test('a guest needs consent and a saved recovery code', async () => {
  const guest = await Guest.arrive(host);
  expect(await refusal(PILE, guest)).toBe('consent_required');
  await guest.command({ type: 'consent.accept' });
  expect(await refusal(PILE, guest)).toBe('recovery_required');
});

test.each([
  [{ pack: 'mountain' }, 'unknown_item'],
  [{ centavos: 989 }, 'price_changed'],
  [{ vira: 9999 }, 'price_changed'],
  [{ centavos: -990 }, 'bad_request'],
  [{ centavos: 9.9 }, 'bad_request'],
  [{ centavos: 1e21 }, 'bad_request'],
  [{ email: undefined }, 'email_required'],
  [{ email: 'ana@' }, 'invalid_email'],
  [{ cpf: undefined }, 'cpf_required'],
  [{ cpf: '529.982.247-26' }, 'invalid_cpf'],
  [{ type: 'pix.settle', vira: 5000 }, 'bad_request'],
])('an order with %o is refused as %s, and changes nothing', async (change, code) => {
  await configure(host, { pix: { requireCpf: true } });
  await host.settle();
  const before = host.storage();
  expect(await refusal({ ...PILE, cpf: '52998224725', ...change })).toBe(code);
  expect(host.storage()).toEqual(before);
});

test('the payer is asked for once, and a CPF that is not needed is not kept', async () => {
  await simulate(ana, await placeOrder(ana, { ...PILE, cpf: '52998224725' }));
  expect((await pix()).needs).toEqual({ email: false, cpf: false });
  expect(await refusal(HANDFUL)).toBeUndefined();
  expect(JSON.stringify(host.storage())).not.toContain('52998224725');
});

test("the partner's token can give the payer", async () => {
  await configure(host, { pix: { requireCpf: true } });
  ana = await signedIn(host, { email: 'ana@example.com', cpf: '529.982.247-25' });
  await ana.command({ type: 'consent.accept' });
  expect(await refusal(HANDFUL)).toBeUndefined();
});

test('one order is pending at a time, and it reopens with the same code', async () => {
  const ids = await Promise.all([1, 2, 3].map(() => placeOrder(ana)));
  const { order } = await pix();
  expect(new Set(ids)).toEqual(new Set([order.orderId]));
  expect(await refusal(HANDFUL)).toBe('order_pending');
  await ana.command({ type: 'pix.acknowledge', orderId: order.orderId });
  host.restart();
  await placeOrder(ana);
  expect((await pix()).order).toEqual(order);
});

test("nobody cancels or pays another player's order", async () => {
  const orderId = await placeOrder(ana);
  const bia = await buyer(host);
  await placeOrder(bia);
  expect(await refusal({ type: 'pix.cancel', orderId }, bia)).toBe('not_pending');
  expect(await refusal({ type: 'pix.simulate', orderId }, bia)).toBe('not_pending');
});

test('the monthly limit counts a pending order, and starts again at midnight in Brasília', async () => {
  await ana.command({ type: 'pix.limit', centavos: 1480 });
  await simulate(ana, await placeOrder(ana));
  expect(await refusal(PILE)).toBe('limit_reached');
  const orderId = await placeOrder(ana, HANDFUL);
  expect((await pix()).spent).toBe(1480);
  await ana.command({ type: 'pix.cancel', orderId });
  await host.advance(Date.UTC(2030, 1, 1, 2, 59) - host.clock.now());
  expect((await pix()).spent).toBe(990);
  await host.advance(60_000);
  expect(await refusal(PILE)).toBeUndefined();
});

test('ordering and cancelling has a daily bound', async () => {
  for (let n = 0; n < ORDERS_PER_DAY; n++) {
    await ana.command({ type: 'pix.cancel', orderId: await placeOrder(ana) });
  }
  expect(await refusal(PILE)).toBe('too_many_orders');
});
