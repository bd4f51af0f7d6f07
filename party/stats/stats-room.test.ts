import { expect, test } from 'vitest';
import { Duel } from '../arena/testing/duel.ts';
import { A_WINS } from '../arena/testing/table.ts';
import { EMPTY_TALLY } from '../fusion/rules/tally.ts';
import { win } from '../fusion/testing/player.ts';
import { buyer, placeOrder, simulate } from '../payments/testing/buyer.ts';
import { DAY_MS, MINUTE_MS } from '../platform/rules/time.ts';
import { playerParty, playerRoom } from '../player/protocol.ts';
import { Guest, testArcade } from '../testing/arcade.ts';
import { collectorRoom, statsParty } from './protocol.ts';
import { GATHER_MS } from './rules/slice.ts';
import { figuresOf } from './testing/figures.ts';

async function enter(host) {
  const guest = await Guest.arrive(host);
  await guest.command({ type: 'consent.accept' });
  await guest.command({ type: 'home.enter', tab: 'home' });
  return guest;
}

async function lose(guest, stage, tally = EMPTY_TALLY) {
  const { runId } = (await guest.command({ type: 'fusion.start', stage })).result;
  const settlement = { type: 'fusion.settle', runId, victory: null, score: 0, usedGrants: [] };
  await guest.host.rooms.call(playerParty, playerRoom(guest), { ...settlement, tally });
}

const column = ({ days }, name) => days.map((day) => day[name]);

test('nine days of a small population give the figures worked out by hand', async () => {
  const host = testArcade();
  const [ana, bia, caio] = [await enter(host), await enter(host), await enter(host)];
  const onlooker = await Guest.arrive(host);
  await onlooker.me();
  await lose(ana, 1);
  await win(ana, 1);
  await lose(ana, 2);
  await lose(ana, 2, null);
  await lose(bia, 1);
  const duel = await (await Duel.start(host)).play(A_WINS);
  await Promise.all([duel.a.socket.close(), duel.b.socket.close()]);

  await host.advance(DAY_MS);
  for (const guest of [ana, ana, duel.a.guest, onlooker]) await guest.me();
  await win(bia, 1);
  const duda = await enter(host);
  // What is done to a player is no sign that they came back.
  await caio.grant({ asset: 'vira', amount: 5 });
  expect(column(await figuresOf(host, 2), 'day1')).toEqual([null, null]);

  await host.advance(6 * DAY_MS);
  await ana.me();
  await host.advance(DAY_MS);
  await duda.me();
  await caio.me();

  const report = await figuresOf(host, 9);
  expect(column(report, 'date').at(0)).toBe('2030-01-01');
  expect(column(report, 'players')).toEqual([5, 4, 0, 0, 0, 0, 0, 1, 2]);
  expect(column(report, 'newPlayers')).toEqual([5, 1, 0, 0, 0, 0, 0, 0, 0]);
  expect(column(report, 'day1').slice(0, 3)).toEqual([3 / 5, 0, null]);
  expect(column(report, 'day7').slice(0, 3)).toEqual([1 / 5, null, null]);
  expect(report.total).toMatchObject({ day1: 3 / 6, day7: 1 / 5, ratedMatches: 1, botMatches: 0 });
  expect(report.funnel.map(({ players }) => players)).toEqual([0, 0, 4, 2, 2]);
  expect(report.stages.slice(0, 3)).toMatchObject([
    { stage: 1, attempts: 4, wins: 2, winRate: 0.5, calibrated: { greedy: 1 } },
    { stage: 2, attempts: 1, wins: 0, winRate: 0 },
    { stage: 3, attempts: 0, winRate: null },
  ]);
  // Bia won on the second day, but she belongs to the first day's funnel.
  expect((await figuresOf(host, 8)).funnel.map(({ players }) => players)).toEqual([0, 0, 1, 0, 0]);
  expect(host.storage()[`player/${playerRoom(onlooker)}`]).toBeUndefined();
  expect(host.faults).toEqual([]);
});

test('$VIRA issued less spent is what players hold, and a sandbox payment is not revenue', async () => {
  const host = testArcade();
  const guest = await buyer(host);
  await simulate(guest, await placeOrder(guest));
  await guest.grant({ asset: 'vira', amount: 70, origin: 'earned' });
  await guest.command({ type: 'shop.buy', sku: 'night-vision' });
  const { balances, shop, pix } = await guest.me();

  const { total } = await figuresOf(host);
  expect(total).toMatchObject({
    granted: 1000,
    earned: 70,
    bought: pix.unseen[0].vira,
    spent: shop.prices['night-vision'],
    revenue: 0,
    testRevenue: 990,
    pixOrders: 1,
    pixPaid: 1,
    pixFailure: 0,
  });
  expect(total.granted + total.earned + total.bought - total.spent).toBe(balances.vira);
});

test('a batch is counted once, wherever on its way the server crashes', async () => {
  for (let step = 1, hasCrashed = true; hasCrashed; step++) {
    const host = testArcade();
    await enter(host);
    host.crashAtStep(step);
    await host.advance(GATHER_MS + MINUTE_MS);
    hasCrashed = !host.willCrash;
    host.crashAtStep(Infinity);
    expect((await figuresOf(host)).total).toMatchObject({ players: 1, granted: 1000 });
    if (!hasCrashed) expect(step).toBeGreaterThan(6);
  }
});

test('many deeds make one letter, which comes later and names nobody', async () => {
  const host = testArcade();
  const guest = await enter(host);
  await win(guest, 1);
  await lose(guest, 2);
  const stored = () => Object.entries(host.storage()).filter(([room]) => room.startsWith('stats/'));
  expect(stored()).toEqual([]);
  await figuresOf(host);
  const collector = host.storage()[`stats/${collectorRoom('demo', guest.playerId)}`];
  expect(Object.keys(collector).filter((key) => /^(received|day):/.test(key))).toHaveLength(1);
  expect(JSON.stringify(stored())).not.toContain(guest.playerId);
});

test('an erasure sends what was counted, and forgets when the player came', async () => {
  const host = testArcade();
  const guest = await enter(host);
  await guest.command({ type: 'privacy.erase' });
  expect((await figuresOf(host)).total.players).toBe(1);
  const [, kept] = JSON.parse(host.storage()[`player/${playerRoom(guest)}`]['slice:stats']);
  expect(kept).toEqual({ days: null, funnel: null, unsent: {} });
});

test('a collector that holds more days than fit in a letter passes them all on', async () => {
  const host = testArcade();
  const today = Math.floor(host.clock.now() / DAY_MS);
  const days = Array.from({ length: 20 }, (_, ago) => [today - ago, { 'first.won': 1 }]);
  const call = { type: 'stats.add', batch: Object.fromEntries(days) };
  await host.rooms.call(statsParty, collectorRoom('demo', '00'), call);
  expect((await figuresOf(host, 90)).funnel.at(-1)).toEqual({ step: 'won', players: 20 });
});
