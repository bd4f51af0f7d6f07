import { expect, test } from 'vitest';
import { ask, Duel, liveMatchOf } from '../arena/testing/duel.ts';
import { Operator, redeemer } from '../catalogue/testing/operator.ts';
import { easyStages, Player, reach } from '../fusion/testing/player.ts';
import { buyer, PILE, pixEntries, placeOrder, simulate } from '../payments/testing/buyer.ts';
import { TestSocket } from '../platform/testing/test-socket.ts';
import { seasonAt } from '../seasons/protocol.ts';
import { testArcade } from '../testing/arcade.ts';
import { configSchema } from './protocol.ts';
import { amend } from './testing/desk.ts';

const season = seasonAt(testArcade().runtime.clock.now()).number;

test.each([
  ['features', 'pix', PILE],
  ['features', 'shop', { type: 'shop.buy', sku: 'super-wall' }],
  ['features', 'pass', { type: 'pass.buy', game: 'arena', season, price: 800 }],
  ['features', 'catalogue', { type: 'catalogue.redeem', item: 'cap', price: 100 }],
  ['features', 'clans', { type: 'clan.create', name: 'Brasa', emblem: 'fire' }],
  ['features', 'ads', { type: 'ad.start', placement: 'revive' }],
  ['games', 'arena', { type: 'shop.buy', sku: 'super-wall' }],
  ['games', 'fusion', { type: 'fusion.start', stage: 1 }],
  ['games', 'fusion', { type: 'challenge.enter', kind: 'mirror' }],
  ['games', 'fusion', { type: 'store.buy', sku: 'gems-40', currency: 'vira', price: 200 }],
])('with %s.%s off, %o is refused until it is on again', async (section, name, command) => {
  const host = testArcade();
  await new Operator(host).put('cap', { stock: 5 });
  const guest = await redeemer(host, 500);
  await guest.command({ type: 'profile.rename', nickname: 'Ana' });
  await amend(host, { [section]: { [name]: false } });
  const before = await guest.ledger();
  const { error } = await guest.command(command);
  expect(error.code).toBe(section === 'games' ? 'game_off' : 'feature_off');
  expect([await guest.ledger(), (await guest.me()).switches[name]]).toEqual([before, false]);
  await amend(host, { [section]: { [name]: true } });
  expect((await guest.command(command)).error).toBeUndefined();
});

test('a Pix that was made before Pix went off is still credited', async () => {
  const guest = await buyer(testArcade());
  const orderId = await placeOrder(guest);
  await amend(guest.host, { features: { pix: false } });
  await simulate(guest, orderId);
  expect(await pixEntries(guest)).toEqual([1100]);
});

test('with offers off, one that was made is neither shown nor sold', async () => {
  const guest = await buyer(testArcade());
  await reach(guest, 3);
  expect((await guest.me()).offer.offers).not.toEqual([]);
  await amend(guest.host, { features: { offers: false } });
  const { error } = await guest.command({ type: 'offer.buy', sku: 'starter', price: 500 });
  expect([error.code, (await guest.me()).offer.offers]).toEqual(['feature_off', []]);
});

test('with the arena off a running match ends as usual, and no other opens', async () => {
  const duel = await Duel.start();
  const { host, a, b } = duel;
  await a.guest.grant({ asset: 'golden-goal', amount: 1 });
  await amend(host, { games: { arena: false }, features: { shop: false } });
  expect(await b.take('super-wall')).toBe('feature_off');
  expect(await a.take('golden-goal', { price: undefined })).toBeUndefined();
  await duel.play('Gl');
  await b.socket.send({ type: 'match.resign' });
  await host.settle();
  expect(a.view.outcome.winner).toBe(a.view.you.seat);

  await a.socket.send({ type: 'match.rematch' });
  expect((await b.socket.send({ type: 'match.rematch' })).error.code).toBe('game_off');
  for (const opponent of ['human', 'bot', 'friend']) {
    expect((await ask(a.guest, opponent)).dismissal).toBe('game_off');
  }
  expect([await liveMatchOf(a.guest), host.faults]).toEqual([null, []]);
});

test('with Dragon Fusion off a running stage is still won and paid', async () => {
  const player = await Player.arrive(easyStages(2));
  await amend(player.host, { games: { fusion: false } });
  await player.reconnect();
  await player.playOut();
  await player.host.settle();
  expect((await player.summary()).lastPayout.goods.gold).toBeGreaterThan(0);
});

test('with Jogadas off nothing is drawn, on a new socket or on one that was open', async () => {
  const host = testArcade();
  const visit = () => TestSocket.open(host, 'jogadas', 'demo.visitor');
  const open = await visit();
  await amend(host, { games: { jogadas: false } });
  const { result } = await open.send({ type: 'jogadas.draw', mode: 'turbo' });
  expect([result, open.dismissal, (await visit()).dismissal]).toEqual([
    undefined,
    'game_off',
    'game_off',
  ]);
});

test('one switch allows random goods in the store, the offers and the passes', () => {
  const egg = { sku: 'egg', price: 9, goods: { 'egg-rare': 1 } };
  const config = {
    fusion: {
      store: { products: [{ ...egg, currency: 'gems' }] },
      offer: { starter: { goods: egg.goods }, flash: { deals: [egg] } },
    },
    pass: { arena: { tiers: [{ xp: 1, paid: { asset: 'box-prize' } }] } },
  };
  expect(configSchema.safeParse(config).error.issues.map(({ path }) => path.join('.'))).toEqual([
    'fusion.store.products.0',
    'fusion.offer.flash.deals.0',
    'fusion.offer.starter',
    'pass.arena.tiers.0',
  ]);
  expect(configSchema.safeParse({ ...config, features: { randomGoods: true } }).success).toBe(true);
});
