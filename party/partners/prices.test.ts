import { describe, expect, test } from 'vitest';
import { Duel } from '../arena/testing/duel.ts';
import { A_WINS } from '../arena/testing/table.ts';
import { Operator, redeemer } from '../catalogue/testing/operator.ts';
import { easyStages, Player, reach, win } from '../fusion/testing/player.ts';
import { buyer, PILE, pixEntries, placeOrder, simulate } from '../payments/testing/buyer.ts';
import { playerParty, playerRoom } from '../player/protocol.ts';
import { testArcade } from '../testing/arcade.ts';
import { amend, amendElsewhere } from './testing/desk.ts';

const CACHE_MS = 30_000;
const product = (sku, currency, price, goods) => ({
  fusion: { store: { products: [{ sku, currency, price, goods }] } },
});
const vip = (price) => ({ wallet: { prices: { 'super-wall': price } } });
const boosting = (booster, asset, prepare) => ({
  asset,
  priced: (price) => ({ fusion: { booster: { [booster]: { price: { [asset]: price } } } } }),
  shown: (me) => me.booster.terms[booster].price[asset],
  async order(guest) {
    await amend(guest.host, {
      fusion: {
        stages: easyStages(1, {
          moves: 5,
          goals: [{ type: 'score', target: 900_000 }],
          starScores: [900_000, 990_000],
        }),
      },
    });
    const player = await Player.start(guest, 1);
    await prepare?.(player);
    const { runId, view } = player;
    return (price) => ({
      type: 'booster.use',
      runId,
      turn: view.turn,
      booster,
      price: { [asset]: price },
    });
  },
});

/** How each kind is priced, where the player reads the price, and how they order at one. */
const PURCHASES = {
  'a VIP card in the shop': {
    asset: 'vira',
    priced: vip,
    shown: (me) => me.shop.prices['super-wall'],
    order: () => (price) => ({ type: 'shop.buy', sku: 'super-wall', price }),
  },
  'a VIP card during a match': {
    asset: 'vira',
    priced: vip,
    shown: (me) => me.shop.prices['super-wall'],
    async order(guest) {
      const { matchId } = (await Duel.between([guest, await buyer(guest.host)])).a;
      return (price) => ({ type: 'arena.vip', matchId, card: 'super-wall', price });
    },
  },
  'a pass': {
    asset: 'vira',
    priced: (price) => ({ pass: { arena: { price } } }),
    shown: (me) => me.pass.games.arena.price,
    async order(guest) {
      const { season } = (await guest.me()).pass.games.arena;
      return (price) => ({ type: 'pass.buy', game: 'arena', season, price });
    },
  },
  gems: {
    asset: 'vira',
    priced: (price) => product('gems', 'vira', price, { gems: 5 }),
    shown: (me) => me.store[0].price,
    order: () => (price) => ({ type: 'store.buy', sku: 'gems', currency: 'vira', price }),
  },
  "the store's goods": {
    asset: 'gems',
    priced: (price) => product('hints', 'gems', price, { hint: 5 }),
    shown: (me) => me.store[0].price,
    order: () => (price) => ({ type: 'store.buy', sku: 'hints', currency: 'gems', price }),
  },
  'a booster': boosting('shuffle', 'gold'),
  'a continue': boosting('revive', 'gems', (player) => player.playOut()),
  'an energy refill': {
    asset: 'gems',
    priced: (refillPrice) => ({ fusion: { energy: { refillPrice, cap: 500 } } }),
    shown: (me) => me.energy.refillPrice,
    order: () => (price) => ({ type: 'energy.refill', price }),
  },
  'an attempt at a stage': {
    asset: 'energy',
    priced: (stageCost) => ({ fusion: { energy: { stageCost } } }),
    shown: (me) => me.energy.stageCost,
    order: () => (price) => ({ type: 'fusion.start', stage: 1, price }),
  },
  'a doubled reward': {
    asset: 'gems',
    priced: (doublePrice) => ({ fusion: { campaign: { payout: { doublePrice } } } }),
    shown: (me) => me.fusion.doublePrice,
    async order(guest) {
      await win(guest, 1);
      const { runId } = (await guest.me()).fusion.lastPayout;
      return (price) => ({ type: 'fusion.double', runId, price });
    },
  },
};

async function shopper(patch) {
  const host = testArcade();
  await amend(host, patch);
  const guest = await buyer(host);
  await guest.command({ type: 'home.enter' });
  return guest;
}

/** What one command took of an asset, or why it was refused, in which case it took nothing at all. */
async function charge(guest, command, asset) {
  const { length } = await guest.ledger();
  const { error } = await guest.command(command);
  await guest.host.settle();
  const debits = (await guest.ledger()).slice(length).filter(({ amount }) => amount < 0);
  if (error) expect(debits).toEqual([]);
  return (
    error?.code ??
    -debits.filter((it) => it.asset === asset).reduce((sum, it) => sum + it.amount, 0)
  );
}

test.each(Object.entries(PURCHASES))(
  '%s costs what was shown or nothing, on both sides of the cache',
  async (_, { asset, priced, shown, order }) => {
    const guest = await shopper(priced(10));
    const orderAt = await order(guest);
    const pay = (price) => charge(guest, orderAt(price), asset);

    await amendElsewhere(guest.host, priced(8));
    expect([shown(await guest.me()), await pay(8)]).toEqual([10, 'price_changed']);
    await guest.host.advance(CACHE_MS);
    expect([shown(await guest.me()), await pay(10)]).toEqual([8, 'price_changed']);
    await amendElsewhere(guest.host, priced(12));
    expect(await pay(8)).toBe(8);
  },
);

test('a Pix is refused once its pack has changed, and one already made keeps its terms', async () => {
  const guest = await shopper({});
  const { host } = guest;
  const pile = (centavos, vira) => ({ pix: { packs: [{ id: 'pile', centavos, vira }] } });
  const order = { ...PILE, vira: 1100 };
  await amendElsewhere(host, pile(1290, 1100));
  const orderId = await placeOrder(guest, order);
  await host.advance(CACHE_MS);
  const late = await buyer(host);
  expect((await late.command(order)).error.code).toBe('price_changed');
  await amend(host, pile(990, 700));
  expect((await late.command(order)).error.code).toBe('price_changed');

  expect((await guest.me()).pix.order.pack.centavos).toBe(990);
  await simulate(guest, orderId);
  expect(await pixEntries(guest)).toEqual([1100]);
});

test('an offer keeps the price that it was made at', async () => {
  const guest = await shopper({});
  await reach(guest, 3);
  await amendElsewhere(guest.host, { fusion: { offer: { starter: { price: 900 } } } });
  await guest.host.advance(CACHE_MS);
  const pay = (price) => charge(guest, { type: 'offer.buy', sku: 'starter', price }, 'vira');
  expect((await guest.me()).offer.offers[0].price).toBe(500);
  expect([await pay(900), await pay(500)]).toEqual(['price_changed', 500]);
});

test('a reward of the catalogue is refused at its old price', async () => {
  const operator = new Operator(testArcade());
  await operator.put('cap', { stock: 5, price: 100 });
  const player = await redeemer(operator.host, 500);
  await operator.put('cap', { stock: 5, price: 150 });
  const pay = (price) => charge(player, { type: 'catalogue.redeem', item: 'cap', price }, 'vira');
  expect([await pay(100), await pay(150)]).toEqual(['price_changed', 150]);
});

describe('what is running keeps its rules', () => {
  test('a match, even across a restart, while the next one takes the new rules', async () => {
    const duel = await Duel.start();
    const { host, a, b } = duel;
    const deck = { left: 2, center: 2, right: 6 };
    await amend(host, { arena: { deck, decisionMs: 5000, prizes: { classic: { win: 77 } } } });
    host.restart();
    await a.reconnect();
    await b.reconnect();
    await host.advance(10_000);
    expect([a.view.players[0].hand, a.isToMove]).toEqual([{ left: 4, center: 3, right: 3 }, true]);
    await duel.play(A_WINS);
    await host.settle();
    expect((await a.guest.me()).arena.lastTakings.vira).toBe(30);
    expect((await Duel.start(host)).a.view.players[0].hand).toEqual(deck);
  });

  test('a run: its stage, its points and its payout', async () => {
    const outcome = async (patch) => {
      const player = await Player.arrive(easyStages(2));
      await amend(player.host, patch);
      player.host.restart();
      await player.reconnect();
      await player.playOut();
      await player.host.settle();
      return [player.view.score, (await player.summary()).lastPayout.goods];
    };
    const stages = easyStages(2, { moves: 7 });
    const fusion = { stages, points: { piece: 500 }, campaign: { payout: { goal: 1 } } };
    expect(await outcome({ fusion })).toEqual(await outcome({}));
  });

  test('a void run gives back the energy that it took', async () => {
    const { guest, host, runId } = await Player.arrive();
    await amend(host, { fusion: { energy: { stageCost: 30 } } });
    const end = {
      type: 'fusion.settle',
      runId,
      victory: null,
      score: 0,
      tally: null,
      usedGrants: [],
    };
    await host.rooms.call(playerParty, playerRoom(guest), end);
    expect((await guest.ledger()).at(-1)).toMatchObject({ reason: 'fusion.void', amount: 5 });
  });
});
