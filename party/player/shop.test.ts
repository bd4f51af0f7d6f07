import { describe, expect, test } from 'vitest';
import { configure, Guest, http, OPERATOR, testArcade } from '../testing/arcade.ts';

const buy = (sku, more) => ({ type: 'shop.buy', sku, ...more });
const arrive = () => Guest.arrive(testArcade());

test('a demo guest has 1,000 $VIRA and a ledger that says so, before anything is stored', async () => {
  const ana = await arrive();
  expect(await ana.me()).toMatchObject({
    balances: { vira: 1000, gold: 0, gems: 0, energy: 0 },
    items: {},
  });
  expect(await ana.ledger()).toMatchObject([
    { n: 0, amount: 1000, origin: 'granted', reason: 'welcome' },
  ]);
  expect(Object.keys(ana.host.storage())).toEqual(['partner/demo.settings']);
});

test("another partner's guest starts with nothing, and gets no gift that is switched on after they act", async () => {
  const host = testArcade();
  await configure(host, { wallet: {} }, { partner: 'acme' });
  const ana = await Guest.arrive(host, 'acme');
  await ana.grant({ asset: 'super-wall', amount: 1 });
  await configure(host, { wallet: { welcome: 500 } }, { partner: 'acme' });
  expect((await ana.me()).balances.vira).toBe(0);
});

test.each([
  ['night-vision', 100],
  ['super-wall', 200],
  ['golden-goal', 500],
])('%s costs %i, in one write', async (sku, price) => {
  const ana = await arrive();
  await ana.command({ type: 'consent.accept' });
  await ana.host.settle();
  // The call is one step and the write another. There is no third for the crash to land on.
  ana.host.crashAtStep(3);
  const { me } = await ana.command(buy(sku, { price }));
  expect(ana.host.willCrash).toBe(true);
  expect([me.balances.vira, me.items]).toEqual([1000 - price, { [sku]: 1 }]);
});

test('of fifty simultaneous purchases against a balance that covers three, exactly three succeed', async () => {
  const ana = await arrive();
  await ana.command(buy('night-vision', { quantity: 3 }));
  const answers = await Promise.all(
    Array.from({ length: 50 }, () => ana.command(buy('super-wall'))),
  );
  expect(answers.filter(({ me }) => me)).toHaveLength(3);
  expect(answers.filter(({ error }) => error?.code === 'insufficient_balance')).toHaveLength(47);
  expect(await ana.me()).toMatchObject({ balances: { vira: 100 }, items: { 'super-wall': 3 } });
});

test('one key buys once, whether it comes twenty times at once or again by the socket', async () => {
  const ana = await arrive();
  await Promise.all(Array.from({ length: 20 }, () => ana.command(buy('golden-goal'), 'once')));
  const socket = await ana.join('player', `demo.${ana.playerId}`);
  expect(await socket.send({ ...buy('golden-goal'), key: 'once' })).toEqual({ result: null });
  expect((await ana.me()).balances.vira).toBe(500);
});

test.each([
  [buy('golden-goal', { quantity: 2 }), 'insufficient_balance'],
  [buy('red-card'), 'unknown_item'],
  [buy('constructor'), 'unknown_item'],
  [buy('⚽🐉'), 'unknown_item'],
  [buy('🐉'.slice(0, 1)), 'bad_request'],
  [buy('super-wall', { price: 199 }), 'price_changed'],
  [buy('super-wall', { price: -200 }), 'bad_request'],
  ...[0, -1, 1.5, 1e21, '1'].map((quantity) => [buy('super-wall', { quantity }), 'bad_request']),
  [{ type: 'partner.grant', asset: 'vira', amount: 5 }, 'bad_request'],
])(
  '%j is refused as %s by either route, and leaves the ledger untouched',
  async (command, code) => {
    const ana = await arrive();
    await ana.command(buy('night-vision'));
    const socket = await ana.join('player', `demo.${ana.playerId}`);
    const stored = ana.host.storage();
    expect((await ana.command(command)).error.code).toBe(code);
    expect((await socket.send({ ...command, key: 'new' })).error.code).toBe(code);
    expect(ana.host.storage()).toEqual(stored);
  },
);

test('a price that changed after it was shown is refused, and the new one is published', async () => {
  const ana = await arrive();
  await configure(ana.host, { wallet: { welcome: 1000, prices: { 'super-wall': 250 } } });
  expect((await ana.command(buy('super-wall', { price: 200 }))).error.code).toBe('price_changed');
  expect((await ana.me()).shop.prices).toEqual({
    'night-vision': 100,
    'super-wall': 250,
    'golden-goal': 500,
  });
});

test('every open tab hears of each change, and nobody else can listen', async () => {
  const ana = await arrive();
  const room = `demo.${ana.playerId}`;
  const tabs = [await ana.join('player', room), await ana.join('player', room)];
  await ana.command(buy('super-wall'));
  await ana.grant({ amount: 5 });
  await ana.host.settle();
  for (const tab of tabs) {
    expect(tab.heard('player.state').map(({ me }) => [me.revision, me.balances.vira])).toEqual([
      [0, 1000],
      [1, 800],
      [2, 805],
    ]);
  }
  await expect((await Guest.arrive(ana.host)).join('player', room)).rejects.toThrow('forbidden');
});

describe('the statement', () => {
  test('comes in pages, newest first, and a new entry shifts none of them', async () => {
    const ana = await arrive();
    for (let amount = 1; amount <= 4; amount++) await ana.grant({ amount });
    const page = async (query) => (await ana.http(`/api/me/statement?limit=2${query}`)).body;
    const first = await page('');
    await ana.command(buy('night-vision'));
    const second = await page(`&after=${first.next}`);
    const last = await page(`&after=${second.next}`);
    expect([first, second, last].map(({ entries }) => entries.map(({ amount }) => amount))).toEqual(
      [[4, 3], [2, 1], [1000]],
    );
    expect(last.next).toBeUndefined();
    expect((await page('&asset=night-vision')).entries).toMatchObject([{ amount: 1, balance: 1 }]);
  });

  test.each(['limit=0', 'limit=501', 'limit=x', 'after=x', 'asset=:'])(
    'refuses ?%s',
    async (query) => {
      expect((await (await arrive()).http(`/api/me/statement?${query}`)).body.error.code).toBe(
        'bad_request',
      );
    },
  );
});

describe("a partner's grant", () => {
  test('is made once for its key, which the player cannot use up beforehand', async () => {
    const ana = await arrive();
    await ana.command(buy('night-vision'), 'promo-1');
    for (let i = 0; i < 2; i++) await ana.grant({ amount: 50, origin: 'earned' }, 'promo-1');
    expect(await ana.me()).toMatchObject({ balances: { vira: 950 }, earned: 50 });
    expect((await ana.grant({ amount: 51 }, 'promo-1')).body.error.code).toBe('key_reused');
  });

  test.each([{ amount: -5 }, { amount: 0.5 }, { amount: 1e12 }, { amount: 5, origin: 'bought' }])(
    'of %j is refused',
    async (grant) => {
      expect((await (await arrive()).grant(grant)).body.error.code).toBe('bad_request');
    },
  );

  test("needs the operator's token, and a server with none set lets nobody in", async () => {
    const ana = await arrive();
    const path = `/api/admin/partners/demo/players/${ana.playerId}/grants`;
    const key = { 'Idempotency-Key': 'k' };
    const unset = testArcade(1, { VIRA_ADMIN_TOKEN: '' });
    const answers = [
      await ana.http(path, { amount: 5 }, key),
      await http(ana.host, path, { amount: 5 }, key),
      await http(unset, path, { amount: 5 }, key),
      await http(unset, path, { amount: 5 }, { ...key, ...OPERATOR }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([401, 401, 401, 401]);
  });
});
