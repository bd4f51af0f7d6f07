import { expect, test } from 'vitest';
import { configure, Guest, testArcade } from '../testing/arcade.ts';
import { boxesConfigSchema } from './protocol.ts';

const open = (kind = 'box-prize') => ({ type: 'box.open', kind });
const coins = { asset: 'vira', amount: 7, weight: 1 };
const box = (...rewards) => ({ name: { 'pt-BR': 'Caixa' }, rewards });

test('a retry gives the same reward, and one box is spent for it', async () => {
  const ana = await Guest.arrive(testArcade());
  await ana.grant({ asset: 'box-prize', amount: 9 });
  const { result } = await ana.command(open(), 'once');
  ana.host.restart();
  for (let i = 0; i < 8; i++) expect((await ana.command(open(), 'once')).result).toEqual(result);
  expect((await ana.ledger()).filter(({ reason }) => reason === 'box.open')).toMatchObject([
    { asset: 'box-prize', amount: -1 },
    { ...result, origin: 'granted' },
  ]);
});

test("two of a partner's own boxes open twice, however many ask at once", async () => {
  const ana = await Guest.arrive(testArcade());
  await configure(ana.host, { boxes: { 'box-pass': box(coins) } });
  await ana.grant({ asset: 'box-pass', amount: 2 });
  await Promise.all(Array.from({ length: 10 }, () => ana.command(open('box-pass'))));
  const me = await ana.me();
  expect([me.balances.vira, me.earned, me.items]).toEqual([1014, 0, {}]);
  expect(me.box.kinds.map(({ id }) => id)).toEqual(['box-prize', 'box-pass']);
});

test.each([
  ['insufficient_balance', open()],
  ['unknown_item', open('vira')],
  ['unknown_item', open('constructor')],
  ['unknown_item', { type: 'shop.buy', sku: 'box-prize' }],
])('%s leaves the ledger untouched: %j', async (code, command) => {
  const ana = await Guest.arrive(testArcade());
  expect((await ana.command(command)).error.code).toBe(code);
  expect(await ana.ledger()).toHaveLength(1);
});

test('a partner cannot put a box on sale', async () => {
  const config = { wallet: { prices: { 'box-prize': 10 } } };
  await expect(configure(testArcade(), config)).rejects.toMatchObject({ code: 'bad_request' });
});

test.each([
  ['has no reward', { 'box-a': box() }],
  ['has a reward that cannot come', { 'box-a': box({ ...coins, weight: 0 }) }],
  ['gives half a coin', { 'box-a': box({ ...coins, amount: 0.5 }) }],
  ['gives an unknown item', { 'box-a': box({ ...coins, asset: 'car' }) }],
  ['gives earned $VIRA', { 'box-a': box({ ...coins, origin: 'earned' }) }],
  ['lists a reward twice', { 'box-a': box(coins, coins) }],
  ['is named as something that can be bought', { 'super-wall': box(coins) }],
])('a box that %s is refused when it is configured', (_, config) => {
  expect(boxesConfigSchema.safeParse(config).success).toBe(false);
});
