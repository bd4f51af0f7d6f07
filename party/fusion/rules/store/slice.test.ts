import { describe, expect, test } from 'vitest';
import { STRANGER } from '../../../player/rules/standing.ts';
import { Guest, testArcade } from '../../../testing/arcade.ts';
import { storeConfigSchema } from '../../schemas/store.ts';
import { DEFAULT_BOOSTERS } from '../booster/config.ts';
import { storeSlice } from './slice.ts';
import { discountOf, worthOf } from './worth.ts';

const GEMS = { type: 'store.buy', sku: 'gems-40', currency: 'vira', price: 200 };
const product = (sku, currency, price, goods) => ({ sku, currency, price, goods });

async function customer() {
  const guest = await Guest.arrive(testArcade());
  await guest.command({ type: 'consent.accept' });
  await guest.command({ type: 'home.enter' });
  return guest;
}

describe('the store', () => {
  test('a refused purchase has a code, and changes nothing', async () => {
    const stranger = await Guest.arrive(testArcade());
    expect((await stranger.command(GEMS)).error.code).toBe('consent_required');
    const guest = await customer();
    const before = await guest.ledger();
    for (const [change, code] of [
      [{ sku: 'egg-rare' }, 'unknown_item'],
      [{ price: 199 }, 'price_changed'],
      [{ goods: { gems: 50 } }, 'price_changed'],
      [{ currency: 'gems' }, 'price_changed'],
      [{ sku: 'gems-600', price: 2400 }, 'insufficient_balance'],
    ]) {
      expect((await guest.command({ ...GEMS, ...change })).error.code).toBe(code);
    }
    expect(await guest.ledger()).toEqual(before);
    expect((await guest.http('/api/me/purchases')).body).toEqual({ purchases: [] });
  });

  test("an egg is sold only with the partner's switch, and only to an adult", () => {
    const egg = product('egg', 'gems', 9, { 'egg-common': 1 });
    const config = storeConfigSchema.parse({ products: [egg] });
    const visit = (adult, randomGoods = true) => {
      const context = { config, standing: { ...STRANGER, hasConsent: true, adult, randomGoods } };
      return [storeSlice.view(null, context).length, storeSlice.apply(null, egg, context).ok];
    };
    expect([visit(false), visit(true, false), visit(true)]).toEqual([
      [0, false],
      [0, false],
      [1, true],
    ]);
  });

  test.each([
    ['gems for gems', product('loop', 'gems', 1, { gems: 2 })],
    ['$VIRA for gems', product('loop', 'gems', 1, { vira: 2 })],
    ['gems for gold', product('loop', 'gold', 1, { gems: 2 })],
    ['something for nothing', product('loop', 'gems', 0, { gold: 2 })],
  ])('no loop makes a profit: a store that sells %s is refused', (_, loop) => {
    expect(storeConfigSchema.safeParse({ products: [loop] }).success).toBe(false);
  });

  test('a pack of boosters never costs more than buying each during a stage', () => {
    const { products } = storeConfigSchema.parse({});
    for (const booster of ['revive', 'shuffle', 'remix', 'undo', 'hint', 'turbo']) {
      const inStage = worthOf(DEFAULT_BOOSTERS[booster].price, products);
      expect(worthOf({ [booster]: 1 }, products)).toBeLessThanOrEqual(inStage);
    }
  });

  test("worth takes the store's best rate, and counts what is not sold as nothing", () => {
    const products = [
      product('few', 'vira', 100, { gems: 10 }),
      product('many', 'vira', 500, { gems: 100 }),
      product('gold', 'gems', 2, { gold: 100 }),
    ];
    expect(worthOf({ gems: 10, gold: 300, energy: 99 }, products)).toBe(80);
    expect([discountOf(53, 80), discountOf(80, 80), discountOf(5, 0)]).toEqual([33, 0, 0]);
  });
});

describe('13a Ofertas/Reviver', () => {
  test('Taxa de erro de compra <1%: of 100 purchases with crashes and lost answers, none fails or doubles', async () => {
    const guest = await customer();
    await guest.grant({ amount: 100 * GEMS.price });
    const before = (await guest.me()).balances;
    let interrupted = 0;
    for (let n = 0; n < 100; n++) {
      const send = () => guest.command(GEMS, `purchase-${n}`);
      if (n % 4 < 2) guest.host.crashAtStep(1 + (n % 4));
      const first = await send().catch((error) => ({ error }));
      if (first.error) interrupted++;
      expect((await send()).result).toEqual({ goods: { gems: 40 } });
    }
    expect(interrupted).toBeGreaterThanOrEqual(25);
    expect((await guest.me()).balances).toMatchObject({
      vira: before.vira - 20_000,
      gems: before.gems + 4000,
    });
    expect((await guest.http('/api/me/purchases?limit=100')).body.next).toBeUndefined();
  });

  test('purchase history: it is saved, and comes newest first in pages', async () => {
    const guest = await customer();
    await guest.command(GEMS);
    await guest.command({ type: 'store.buy', sku: 'gold-400', currency: 'gems', price: 10 });
    await guest.host.restart();
    const first = (await guest.http('/api/me/purchases?limit=1')).body;
    const second = (await guest.http(`/api/me/purchases?after=${first.next}`)).body;
    expect([...first.purchases, ...second.purchases]).toEqual([
      {
        ...product('gold-400', 'gems', 10, { gold: 400 }),
        from: 'store',
        at: guest.host.clock.now(),
      },
      {
        ...product('gems-40', 'vira', 200, { gems: 40 }),
        from: 'store',
        at: guest.host.clock.now(),
      },
    ]);
  });
});
