import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { oddsOf } from '../../../boxes/rules/table.ts';
import { seededChance } from '../../../platform/chance.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../platform/rules/time.ts';
import { balanceOf, book, EMPTY_WALLET } from '../../../player/rules/wallet.ts';
import { configure, Guest, testArcade } from '../../../testing/arcade.ts';
import { campaignConfigSchema } from '../../schemas/campaign.ts';
import { hatchCommands, hatchConfigSchema } from '../../schemas/hatch.ts';
import { easyStages, win } from '../../testing/player.ts';
import { credit } from '../goods.ts';
import { ELEMENTS } from '../piece.ts';
import { EGGS, ofElement } from './egg.ts';
import { HASTES, quoteOf } from './haste.ts';
import { hatchSlice } from './slice.ts';

const NUMBERS = {
  eggs: { 'egg-rare': { minutes: 240 } },
  slots: [0, 0, 10],
  haste: { goldPerHour: 100, gemsPerHour: 4, hourglassMinutes: 60, videoMinutes: 30 },
  finds: {
    every: 3,
    firstWin: { 'egg-common': 1 },
    boss: { 'egg-epic': 1 },
    daily: [{}, { 'egg-rare': 1 }],
    fragments: 2,
  },
};

/** The slice with a wallet, and no room. Its player has hatched before, unless `started` is 0. */
function hatchery(goods = {}, started = 1) {
  const context = {
    now: 100 * DAY_MS,
    config: hatchConfigSchema.parse(NUMBERS),
    chance: seededChance(3),
    wallet: book(EMPTY_WALLET, credit(goods, 'test'), 0).value.wallet,
    standing: { hasConsent: true, stagesWon: 0 },
  };
  let state = { ...hatchSlice.initial, started };
  function carryOut(outcome) {
    const booked = book(context.wallet, outcome.moves ?? [], context.now);
    if (!booked.ok) return booked.error.code;
    [state, context.wallet] = [outcome.state, booked.value.wallet];
    return outcome.result;
  }
  function send(command) {
    const reply = hatchSlice.apply(state, command, context);
    return reply.ok ? carryOut(reply.value) : reply.error.code;
  }
  const view = () => hatchSlice.view(state, context);
  return {
    context,
    view,
    held: (asset) => balanceOf(context.wallet, asset),
    wait: (ms) => (context.now += ms),
    minutesLeft: () => (view().hatchingSlots[0].endAt - context.now) / MINUTE_MS,
    start: (egg, slot = 0) => send({ type: 'hatch.start', slot, egg }),
    speedUp: (by, price = 1) => send({ type: 'hatch.speed-up', slot: 0, by, price }),
    open: (slot = 0) => send({ type: 'hatch.open', slot }),
    win(stage, isBoss = false) {
      carryOut(hatchSlice.hear(state, { type: 'run.ended', victory: {}, stage, isBoss }, context));
      return view().lastFind.goods;
    },
    lose: (stage) => hatchSlice.hear(state, { type: 'run.ended', victory: null, stage }, context),
  };
}

function withRareEgg(goods) {
  const it = hatchery({ 'egg-rare': 2, ...goods });
  it.start('egg-rare');
  return it;
}

describe('16 Chocar ovos', () => {
  test('Slots: each keeps its start, its end and its status, and more open with progress', () => {
    const it = withRareEgg();
    const { now } = it.context;
    expect(it.view().hatchingSlots).toMatchObject([
      { status: 'hatching', egg: 'egg-rare', startAt: now, endAt: now + 4 * HOUR_MS },
      { status: 'empty' },
      { status: 'locked', opensAfter: 10 },
    ]);
    it.wait(4 * HOUR_MS);
    it.context.standing.stagesWon = 10;
    expect(it.view().hatchingSlots.map(({ status }) => status)).toEqual([
      'ready',
      'empty',
      'empty',
    ]);
  });

  test('Slots: a busy, locked or unknown slot, or a missing egg, is refused and loses nothing', () => {
    const it = withRareEgg();
    const before = it.view();
    expect([0, 2, 3].map((slot) => it.start('egg-rare', slot))).toEqual([
      'slot_busy',
      'slot_locked',
      'unknown_slot',
    ]);
    expect(it.start('egg-epic', 1)).toBe('no_egg');
    it.context.standing.hasConsent = false;
    expect(it.start('egg-rare', 1)).toBe('consent_required');
    expect(it.view()).toEqual(before);
  });

  test('Slots: an egg keeps its nest when the partner takes that nest away', () => {
    const it = withRareEgg();
    it.start('egg-rare', 1);
    it.context.config.slots = [0];
    it.wait(4 * HOUR_MS);
    expect(it.view().hatchingSlots).toHaveLength(2);
    expect(it.open(1).egg).toBe('egg-rare');
    expect(it.view().hatchingSlots).toHaveLength(1);
  });

  test('Multiplicadores: ×2 halves the wait, ×4 quarters it, and two steps cost the same as one', () => {
    const [steps, leap] = [withRareEgg({ gold: 300 }), withRareEgg({ gold: 300 })];
    expect([steps.speedUp('x2', 200), steps.minutesLeft()]).toEqual([{ gold: 200 }, 120]);
    expect([steps.speedUp('x4', 100), steps.minutesLeft()]).toEqual([{ gold: 100 }, 60]);
    expect([leap.speedUp('x4', 300), leap.minutesLeft()]).toEqual([{ gold: 300 }, 60]);
    expect(['x2', 'x4'].map((by) => leap.speedUp(by, 999))).toEqual(
      Array(2).fill('already_faster'),
    );
  });

  test('Aceleração: an hourglass, a video or gems are consumed, and refused when missing', () => {
    const it = withRareEgg({ hourglass: 1, 'video-hatch': 1, gems: 10 });
    expect(it.speedUp('gems', 16)).toBe('insufficient_balance');
    expect([it.speedUp('hourglass'), it.minutesLeft()]).toEqual([{ hourglass: 1 }, 180]);
    expect([it.speedUp('video'), it.minutesLeft()]).toEqual([{ 'video-hatch': 1 }, 150]);
    for (const by of ['hourglass', 'video']) expect(it.speedUp(by)).toBe('insufficient_balance');
    expect(it.speedUp('gems', 9)).toBe('price_changed');
    expect([it.speedUp('gems', 10), it.minutesLeft()]).toEqual([{ gems: 10 }, 0]);
    expect(it.speedUp('gems', 10)).toBe('egg_ready');
  });

  test('Aceleração: however late the tap, it never charges more than was shown', () => {
    const moment = fc.nat(2 * HOUR_MS - 1);
    fc.assert(
      fc.property(fc.constantFrom(...HASTES), moment, moment, (by, seenAfter, lag) => {
        const it = withRareEgg({ gold: 999, gems: 99, hourglass: 1, 'video-hatch': 1 });
        const now = it.wait(seenAfter);
        const { hatchingSlots, haste } = it.view();
        const { asset, price } = quoteOf(hatchingSlots[0], by, now, haste);
        const before = it.held(asset);
        it.wait(lag);
        it.speedUp(by, price);
        expect(before - it.held(asset)).toBeGreaterThan(0);
        expect(before - it.held(asset)).toBeLessThanOrEqual(price);
      }),
    );
  });

  test.each(EGGS)('Conclusão: the draws of %s follow the odds that are shown', (egg) => {
    const draws = 3000;
    const it = hatchery({ [egg]: draws });
    for (let i = 0; i < draws; i++) {
      it.start(egg);
      it.wait(7 * DAY_MS);
      it.open();
    }
    let counted = 0;
    for (const { asset, amount, chance } of oddsOf(it.view().eggs[egg].drops)) {
      for (const element of ELEMENTS) {
        const seen = it.held(ofElement(asset, element)) / amount;
        const expected = (draws * chance) / ELEMENTS.length;
        expect(Math.abs(seen - expected)).toBeLessThan(4 * Math.sqrt(expected));
        counted += seen;
      }
    }
    expect(counted).toBe(draws);
  });

  test('Conclusão: an egg opens on its instant and no sooner, and only once', () => {
    const it = withRareEgg();
    it.wait(4 * HOUR_MS - 1);
    expect(it.open()).toBe('egg_not_ready');
    it.wait(1);
    const { asset, amount } = it.open();
    expect([it.open(), it.speedUp('gems'), it.held(asset)]).toEqual([
      'slot_empty',
      'slot_empty',
      amount,
    ]);
  });

  test('the first egg takes a minute and always holds a dragon, with fragments to evolve it', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const it = hatchery({ 'egg-common': 2 }, 0);
        it.context.chance = seededChance(seed);
        it.start('egg-common');
        it.wait(MINUTE_MS);
        const [, element] = /^dragon-(\w+)-1$/.exec(it.open().asset);
        expect(it.held(`fragment-${element}`)).toBe(it.context.config.firstFragments);
        it.start('egg-common');
        expect(it.minutesLeft()).toBe(it.context.config.eggs['egg-common'].minutes);
      }),
    );
  });

  test('Sem exploit por mudança de relógio local: no command can say what time it is', () => {
    for (const command of [
      { type: 'hatch.start', slot: 0, egg: 'egg-common' },
      { type: 'hatch.speed-up', slot: 0, by: 'gems', price: 1 },
      { type: 'hatch.open', slot: 0 },
    ]) {
      expect(hatchCommands.safeParse(command).success).toBe(true);
      expect(hatchCommands.safeParse({ ...command, now: 9e12 }).success).toBe(false);
    }
  });

  test('a drop table takes whole weights, a creature, and only creatures and fragments', () => {
    const accepts = (row) =>
      hatchConfigSchema.safeParse({
        eggs: { 'egg-rare': { drops: [{ asset: 'legend-air', amount: 1, weight: 1, ...row }] } },
      }).success;
    const rows = [{}, { weight: 0.5 }, { asset: 'vira' }, { asset: 'fragment-*' }];
    expect(rows.map(accepts)).toEqual([true, false, false, false]);
  });
});

describe('what victories find', () => {
  test('first wins find an egg every third stage, a boss an epic one, and a defeat nothing', () => {
    const it = hatchery();
    expect([it.win(1), it.win(2), it.win(3), it.win(4), it.win(5), it.win(6, true)]).toEqual([
      { 'egg-common': 1, 'fragment-fire': 2 },
      { 'fragment-water': 2 },
      { 'egg-rare': 1, 'fragment-earth': 2 },
      { 'egg-common': 1, 'fragment-air': 2 },
      { 'fragment-light': 2 },
      { 'egg-epic': 1, 'fragment-shadow': 2 },
    ]);
    expect(it.lose(7)).toBeUndefined();
  });

  test('replays find the day’s list and no more, until 00:00 UTC', () => {
    const it = hatchery();
    for (let i = 0; i < 30; i++) it.win(1, true);
    expect([...EGGS, 'fragment-fire'].map(it.held)).toEqual([0, 1, 1, 6]);
    it.wait(DAY_MS - 1);
    expect([it.view().eggsLeftToday, it.win(1)]).toEqual([0, {}]);
    it.wait(1);
    expect([it.view().eggsLeftToday, it.win(1)]).toEqual([1, { 'fragment-fire': 2 }]);
  });

  test('doubling a victory does not double its egg, and no payout can be given one', async () => {
    const host = testArcade();
    await configure(host, { fusion: { stages: easyStages(2) } });
    const guest = await Guest.arrive(host);
    await win(guest, 1);
    const { lastPayout, doublePrice: price } = (await guest.me()).fusion;
    const { me } = await guest.command({ type: 'fusion.double', runId: lastPayout.runId, price });
    expect([me.fusion.lastPayout.isDoubled, me.items['egg-common']]).toEqual([true, 1]);
    const payout = { firstWin: { 'egg-common': 1 } };
    expect(campaignConfigSchema.safeParse({ payout }).success).toBe(false);
  });

  test('Save: hatchingSlots and eggInventory outlive a restart, and a retry draws nothing new', async () => {
    const host = testArcade();
    const guest = await Guest.arrive(host);
    await win(guest, 1);
    await guest.grant({ asset: 'egg-rare', amount: 2 });
    await guest.command({ type: 'hatch.start', slot: 0, egg: 'egg-rare' });
    const stored = Object.values(host.storage()).flatMap(Object.values);
    const [, saved] = JSON.parse(stored.find((text) => text.includes('"trail"')));
    expect(saved.eggInventory).toEqual({ 'egg-common': 1, 'egg-rare': 1, 'egg-epic': 0 });
    await host.restart();
    expect((await guest.me()).hatch.hatchingSlots[0]).toEqual(saved.hatchingSlots[0]);
    await host.advance(MINUTE_MS);
    const open = () => guest.command({ type: 'hatch.open', slot: 0 }, 'the-same-opening');
    const [first, retry] = [await open(), await open()];
    expect(retry.result).toEqual(first.result);
    expect(retry.me.items[first.result.asset]).toBe(1);
  });
});
