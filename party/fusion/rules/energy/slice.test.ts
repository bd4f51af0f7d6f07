import fc from 'fast-check';
import { expect, test } from 'vitest';
import { configure, Guest, testArcade } from '../../../testing/arcade.ts';
import { energyConfigSchema } from '../../schemas/energy.ts';
import { easyStages, Player } from '../../testing/player.ts';
import { DEFAULT_ENERGY, energyAt, whenEnergy } from './energy.ts';

const { cap, everyMs, stageCost } = DEFAULT_ENERGY;
const MINUTE_MS = 60_000;

async function arrive(starter) {
  const host = testArcade();
  await configure(host, { fusion: { stages: easyStages(1), energy: { starter } } });
  const guest = await Guest.arrive(host);
  await guest.command({ type: 'consent.accept' });
  await guest.command({ type: 'home.enter', tab: 'home' });
  return guest;
}

const energyOf = async (guest) => (await guest.me()).balances.energy;
const play = async (guest) => (await Player.start(guest, 1)).playOut();
const refill = (guest, price = 20) => guest.command({ type: 'energy.refill', price });

test('the starter goods come once, and only to those who enter the game', async () => {
  const host = testArcade();
  const ana = await Guest.arrive(host);
  await ana.command({ type: 'consent.accept' });
  await host.advance(everyMs);
  expect(await energyOf(ana)).toBe(0);
  await ana.command({ type: 'home.enter', tab: 'home' });
  const { me } = await ana.command({ type: 'fusion.start', stage: 1 });
  expect(me.balances).toMatchObject({ gold: 300, gems: 30, energy: 145 });
  expect(me.items).toMatchObject({ revive: 2, shuffle: 3, turbo: 1 });
});

test('a first sitting lasts 45 minutes, and a full bar is seven attempts', async () => {
  const ana = await arrive();
  for (let attempt = 0; attempt < 30; attempt++) {
    await play(ana);
    await ana.host.advance(1.5 * MINUTE_MS);
  }
  await ana.host.advance(180 * MINUTE_MS);
  expect((await energyOf(ana)) / stageCost).toBe(7);
});

test('a unit comes at its very instant, and the part of the next is kept', async () => {
  const ana = await arrive({ energy: 1 });
  await ana.host.advance(everyMs - 1);
  expect(await energyOf(ana)).toBe(1);
  await ana.host.advance(everyMs / 2 + 1);
  expect(await energyOf(ana)).toBe(2);
  ana.host.restart();
  await ana.host.advance(everyMs / 2);
  expect(await energyOf(ana)).toBe(3);
});

test('energy that came unseen can be spent', async () => {
  const ana = await arrive({ energy: 1 });
  await ana.host.advance(4 * everyMs);
  const { me } = await ana.command({ type: 'fusion.start', stage: 1 });
  expect(me.balances.energy).toBe(0);
});

test('time spent with a full bar is not saved up', async () => {
  const ana = await arrive({ energy: cap });
  await ana.host.advance(9.5 * everyMs);
  await play(ana);
  await ana.host.advance(everyMs - 1);
  expect(await energyOf(ana)).toBe(cap - stageCost);
});

test('a client that only counts the time agrees with the server, however often it asks', async () => {
  const waits = fc.array(fc.nat(15 * everyMs), { maxLength: 5 });
  const agrees = async (energy, pauses) => {
    const ana = await arrive({ energy });
    const first = await ana.me();
    for (const pause of pauses) {
      await ana.host.advance(pause);
      const me = await ana.me();
      expect(energyAt(energy, first.energy, ana.host.clock.now())).toEqual({
        energy: me.balances.energy,
        nextAt: me.energy.nextAt,
      });
      expect(me.balances.energy).toBeLessThanOrEqual(Math.max(cap, energy));
    }
  };
  await fc.assert(fc.asyncProperty(fc.integer({ min: 1, max: 40 }), waits, agrees), {
    numRuns: 15,
  });
});

test('the wait for an amount ends just as it is reached', () => {
  const meter = { cap, everyMs, nextAt: 1000 };
  const at = whenEnergy(5, energyAt(2, meter, 0), meter);
  expect([at - 1, at].map((now) => energyAt(2, meter, now).energy)).toEqual([4, 5]);
  expect(whenEnergy(2, energyAt(2, meter, 0), meter)).toBeNull();
});

test('a refill adds a whole bar for the gems shown, and a second tab buys no other', async () => {
  const ana = await arrive({ energy: 2, gems: 50 });
  expect((await refill(ana, 19)).error.code).toBe('price_changed');
  const [, second] = await Promise.all([refill(ana), refill(ana)]);
  expect(second.error.code).toBe('energy_full');
  expect((await ana.me()).balances).toMatchObject({ energy: 37, gems: 30 });
});

test('a refill without the gems gives nothing', async () => {
  const ana = await arrive({ energy: 2, gems: 19 });
  expect((await refill(ana)).error.code).toBe('insufficient_balance');
  expect(await energyOf(ana)).toBe(2);
});

test('a partner cannot make a stage cost more than a full bar', () => {
  expect(energyConfigSchema.safeParse({ cap: 4 }).error.issues[0].path).toEqual(['stageCost']);
});
