import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buyer, placeOrder, simulate } from '../../../payments/testing/buyer.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../platform/rules/time.ts';
import { STRANGER } from '../../../player/rules/standing.ts';
import { book, EMPTY_WALLET } from '../../../player/rules/wallet.ts';
import { configure, testArcade } from '../../../testing/arcade.ts';
import { offerConfigSchema } from '../../schemas/offer.ts';
import { storeConfigSchema } from '../../schemas/store.ts';
import { reach } from '../../testing/player.ts';
import { credit } from '../goods.ts';
import { worthOf } from '../store/worth.ts';
import { GRACE_MS } from './hold.ts';
import { closesAt } from './offer.ts';
import { offerSlice } from './slice.ts';

const STOCKED = { energy: 50, gems: 50, gold: 500 };
const STARTER = { type: 'offer.buy', sku: 'starter', price: 500 };

/** The slice alone, with a clock that the test moves. */
function shopper({ stage = 3, holds = STOCKED, config = {}, adult = false } = {}) {
  const context = {
    now: 100 * DAY_MS,
    config: offerConfigSchema.parse(config),
    wallet: book(EMPTY_WALLET, credit(holds, 'test'), 0).value.wallet,
    standing: { ...STRANGER, hasConsent: true, stagesWon: stage - 1, adult },
  };
  let state = offerSlice.initial;
  const keep = (outcome) => void (state = outcome?.state ?? state);
  const end = (victory) =>
    keep(offerSlice.hear(state, { type: 'run.ended', victory, tally: {} }, context));
  const offers = () => offerSlice.view(state, context).offers;
  return {
    context,
    offers,
    skus: () => offers().map(({ sku }) => sku),
    wait: (ms) => (context.now += ms),
    win: () => end({ stars: 1 }),
    lose: () => end(null),
    pix: (action) => keep(offerSlice.before(state, action, context)),
    send(command) {
      const reply = offerSlice.apply(state, command, context);
      keep(reply.value);
      return reply.error?.code ?? 'ok';
    },
  };
}

/** A player with no $VIRA, on the whole server, whose starter pack has ten minutes left. */
async function pennilessBuyer() {
  const host = testArcade();
  await configure(host, {
    wallet: { welcome: 0 },
    fusion: { offer: { starter: { minutes: 10 } } },
  });
  const guest = await buyer(host);
  await reach(guest, 3);
  return { host, guest, buy: async () => (await guest.command(STARTER)).error?.code ?? 'ok' };
}

describe('13a Ofertas/Reviver', () => {
  test.each([
    ['a newcomer, however badly it goes', { stage: 2, holds: {} }, 3, []],
    ['stage 3', {}, 1, ['starter']],
    ['two defeats in a row', {}, 2, ['starter', 'comeback']],
    ['no energy', { holds: { ...STOCKED, energy: 4 } }, 1, ['starter', 'second-wind']],
    ['no gems', { holds: { ...STOCKED, gems: 7 } }, 1, ['starter', 'jewels']],
    ['no gold', { holds: { ...STOCKED, gold: 99 } }, 1, ['starter', 'hoard']],
    ['stage 15', { stage: 15 }, 1, ['starter', 'breeder']],
  ])('Oferta dinâmica: %s', (_, who, defeats, skus) => {
    const player = shopper(who);
    for (let i = 0; i < defeats; i++) player.lose();
    expect(player.skus()).toEqual(skus);
  });

  test('Oferta dinâmica: a victory ends the run of defeats', () => {
    const { lose, win, skus } = shopper();
    for (const play of [lose, win, lose]) play();
    expect(skus()).toEqual(['starter']);
  });

  test("Timers: an offer ends on the server's instant, and the starter pack never returns", () => {
    const { win, wait, skus, send } = shopper();
    win();
    wait(48 * HOUR_MS - 1);
    win();
    expect(skus()).toEqual(['starter']);
    wait(1);
    expect([skus(), send(STARTER)]).toEqual([[], 'offer_expired']);
    wait(400 * DAY_MS);
    win();
    expect([skus(), send(STARTER)]).toEqual([[], 'offer_expired']);
  });

  test('Timers: flash offers rest for 20 hours, and the same deal for a week', () => {
    const { lose, wait, skus } = shopper({ holds: {}, config: { starter: null } });
    const after = (ms) => (wait(ms), lose(), skus());
    expect(after(0)).toEqual(['second-wind']);
    expect(after(22 * HOUR_MS - 1)).toEqual([]);
    expect(after(1)).toEqual(['comeback']);
    expect(after(7 * DAY_MS)).toEqual(['second-wind']);
  });

  test('Limites: three impressions a day, a quarter of an hour apart', () => {
    const { win, wait, send } = shopper();
    win();
    const after = (minutes) => (
      wait(minutes * MINUTE_MS),
      send({ type: 'offer.show', sku: 'starter' })
    );
    const capped = 'offer_capped';
    expect([0, 14, 1, 15, 15, 1394, 1].map(after)).toEqual([
      'ok',
      capped,
      'ok',
      'ok',
      capped,
      capped,
      'ok',
    ]);
  });

  test('Limites: a refusal brings a day of quiet, and the offer can still be bought', () => {
    const { win, wait, send } = shopper();
    win();
    wait(HOUR_MS);
    send({ type: 'offer.decline' });
    const after = (ms) => (wait(ms), send({ type: 'offer.show', sku: 'starter' }));
    expect([after(DAY_MS - 1), after(1), send(STARTER)]).toEqual(['offer_capped', 'ok', 'ok']);
  });

  test('an offer is bought once, by one to whom it was made, at the price shown', () => {
    const { win, send } = shopper();
    expect(send(STARTER)).toBe('unknown_offer');
    win();
    expect([{ ...STARTER, price: 1 }, STARTER, STARTER].map(send)).toEqual([
      'price_changed',
      'ok',
      'already_bought',
    ]);
  });

  test('Compra: nothing is granted until the payment is verified, and the offer waits for it', async () => {
    const { host, guest, buy } = await pennilessBuyer();
    const { gems } = (await guest.me()).balances;
    const orderId = await placeOrder(guest);
    await host.advance(16 * MINUTE_MS);
    expect(await buy()).toBe('insufficient_balance');
    await simulate(guest, orderId);
    expect((await guest.me()).balances).toMatchObject({ gems, vira: 1100 });
    await host.advance(20 * MINUTE_MS);
    expect(await buy()).toBe('ok');
    expect((await guest.me()).balances).toMatchObject({ gems: gems + 120, vira: 600 });
    expect((await guest.http('/api/me/purchases')).body.purchases).toMatchObject([
      { sku: 'starter', from: 'starter', price: 500 },
    ]);
  });

  test('Compra: an order that is refused or cancelled holds nothing', async () => {
    const { host, guest, buy } = await pennilessBuyer();
    await guest.command({ type: 'pix.cancel', orderId: await placeOrder(guest) });
    await guest.command({ type: 'pix.order', pack: 'none', centavos: 1 });
    await host.advance(10 * MINUTE_MS);
    expect(await buy()).toBe('offer_expired');
  });

  test('Timers: no series of Pix orders revives an offer, or holds it past one order', () => {
    const life = 30 * MINUTE_MS;
    const steps = fc.array(fc.tuple(fc.nat(25), fc.constantFrom('order', 'settle', 'cancel')), {
      maxLength: 30,
    });
    fc.assert(
      fc.property(steps, (all) => {
        const { win, wait, pix, offers, context } = shopper({
          config: { starter: { minutes: 40 } },
        });
        win();
        const [{ endsAt }] = offers();
        let [orders, open] = [0, undefined];
        for (const [minutes, step] of all) {
          wait(minutes * MINUTE_MS);
          const wasOver = offers().length === 0;
          if (step === 'order') {
            open = `order-${orders++}`;
            pix({ type: 'pix.order' });
            pix({
              type: 'pix.progress',
              orderId: open,
              status: 'pending',
              expiresAt: context.now + life,
            });
          } else if (open) {
            pix({ type: `pix.${step}`, orderId: open, centavos: 990 });
            open = undefined;
          }
          if (wasOver) expect(offers()).toEqual([]);
          for (const offer of offers())
            expect(closesAt(offer)).toBeLessThan(endsAt + life + 2 * GRACE_MS);
        }
      }),
    );
  });

  test("an offer holds an egg only with the partner's switch, and only for an adult", () => {
    const starter = { goods: { 'egg-rare': 1 } };
    const offered = (adult, randomGoods = true) => {
      const { win, skus, context } = shopper({ adult, config: { starter } });
      context.standing.randomGoods = randomGoods;
      win();
      return skus();
    };
    expect([offered(false), offered(true, false), offered(true)]).toEqual([[], [], ['starter']]);
  });

  test('every default offer costs less than its contents do in the store', () => {
    const { starter, flash } = offerConfigSchema.parse({});
    const { products } = storeConfigSchema.parse({});
    for (const { price, goods } of [starter, ...flash.deals]) {
      expect(worthOf(goods, products)).toBeGreaterThan(price);
    }
  });
});
