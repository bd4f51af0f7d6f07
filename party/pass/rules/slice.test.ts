import fc from 'fast-check';
import { expect, test } from 'vitest';
import { balanceOf, book, EMPTY_WALLET } from '../../player/rules/wallet.ts';
import { SEASON_MS, seasonAt, seasonNumbered } from '../../seasons/rules/calendar.ts';
import { passSlice } from './slice.ts';

const DAY = 86_400_000;
const one = (asset) => ({ asset, amount: 1 });
const PASS = {
  price: 300,
  dailyXp: 250,
  duplicateValue: 7,
  tiers: [
    { xp: 100, free: one('night-vision'), paid: one('kit-ember') },
    { xp: 200, free: one('box-prize'), paid: { asset: 'super-wall', amount: 2 } },
    { xp: 400, paid: one('kit-ember') },
  ],
};

/** One player's slice and wallet, with a clock. */
class Holder {
  state = passSlice.initial;
  wallet = EMPTY_WALLET;
  now = seasonNumbered(5).startsAt;
  config = { arena: PASS };

  constructor(vira = 1000) {
    this.#book([{ kind: 'credit', asset: 'vira', amount: vira, origin: 'granted' }]);
  }

  get view() {
    return passSlice.view(this.state, this).games.arena;
  }

  has = (asset) => balanceOf(this.wallet, asset);
  buy = (changes) => this.#run({ type: 'pass.buy', price: 300, ...changes });
  claim = (tier, track, changes) => this.#run({ type: 'pass.claim', tier, track, ...changes });
  claimAll = (changes) => this.#run({ type: 'pass.claim-all', ...changes });

  earn(amount, game = 'arena') {
    const outcome = passSlice.hear(this.state, { type: 'pass.xp', game, amount }, this);
    this.state = outcome?.state ?? this.state;
    return this;
  }

  /** Gives the refusal's code, if there is one. */
  #run(command) {
    const whole = { game: 'arena', season: this.view.season, ...command };
    const outcome = passSlice.apply(this.state, whole, this);
    const problem = outcome.ok ? this.#book(outcome.value.moves) : outcome.error;
    if (!problem) this.state = outcome.value.state;
    return problem?.code;
  }

  #book(moves) {
    const booked = book(this.wallet, moves, this.now);
    if (booked.ok) this.wallet = booked.value.wallet;
    return booked.error;
  }
}

test("XP past the day's cap is dropped, until 00:00 UTC", () => {
  const ana = new Holder().earn(200).earn(200);
  ana.now += DAY - 1;
  expect(ana.earn(1).view).toMatchObject({ xp: 250, xpToday: 250, tier: 2 });
  ana.now += 1;
  expect(ana.earn(150).view).toMatchObject({ xp: 400, xpToday: 150, tier: 3 });
});

test('each game has a pass of its own, and a game with none earns nothing', () => {
  const ana = new Holder();
  ana.config = { arena: PASS, fusion: PASS };
  ana.earn(100).earn(200, 'fusion').earn(100, 'constructor').buy();
  expect(Object.keys(ana.state)).toEqual(['arena', 'fusion']);
  expect(passSlice.view(ana.state, ana)).toMatchObject({
    claimable: 4,
    games: { arena: { xp: 100, isPaid: true }, fusion: { xp: 200, isPaid: false } },
  });
});

test('buying opens the tiers already reached, and is done once a season', () => {
  const ana = new Holder().earn(200);
  expect([ana.view.claimable, ana.buy(), ana.view.claimable]).toEqual([2, undefined, 4]);
  expect([ana.buy(), ana.has('vira')]).toEqual(['already_bought', 700]);
  ana.now += SEASON_MS;
  expect([ana.view.isPaid, ana.buy(), ana.has('vira')]).toEqual([false, undefined, 400]);
});

test.each([
  ['price_changed', (ana) => ana.buy({ price: 299 })],
  ['insufficient_balance', (ana) => ana.buy()],
  ['season_changed', (ana) => ana.buy({ season: 4 })],
  ['season_changed', (ana) => ana.claim(1, 'free', { season: 4 })],
  ['already_claimed', (ana) => ana.claim(1, 'free')],
  ['pass_required', (ana) => ana.claim(1, 'paid')],
  ['tier_not_reached', (ana) => ana.claim(2, 'free')],
  ['unknown_item', (ana) => ana.claim(3, 'free')],
  ['unknown_item', (ana) => ana.claimAll({ game: 'constructor' })],
  ['nothing_to_claim', (ana) => ana.claimAll()],
])('%s changes nothing (%#)', (code, act) => {
  const ana = new Holder(299).earn(199);
  ana.claim(1, 'free');
  const { state, wallet } = ana;
  expect([act(ana), ana.state, ana.wallet]).toEqual([code, state, wallet]);
});

test('what was earned and not claimed outlasts any number of seasons', () => {
  const ana = new Holder().earn(200);
  ana.buy();
  ana.claim(1, 'paid');
  ana.now += SEASON_MS;
  ana.earn(100);
  ana.now += 9 * SEASON_MS;
  expect(ana.view).toMatchObject({ xp: 0, claimable: 3 });
  ana.claimAll();
  expect(['night-vision', 'box-prize', 'super-wall', 'kit-ember'].map(ana.has)).toEqual([
    2, 1, 2, 1,
  ]);
});

test('a second copy of a cosmetic becomes $VIRA, even within one claim', () => {
  const ana = new Holder().earn(250);
  ana.now += DAY;
  ana.earn(250).buy();
  ana.claimAll();
  expect([ana.has('kit-ember'), ana.has('vira')]).toEqual([1, 707]);
});

test('new tiers wait for the next season of a player who has begun this one', () => {
  const ana = new Holder().earn(100);
  ana.config = { arena: { ...PASS, tiers: [{ xp: 900, paid: one('golden-goal') }] } };
  expect(ana.view.thresholds).toEqual([100, 200, 400]);
  ana.now += SEASON_MS;
  expect(ana.view).toMatchObject({ thresholds: [900], leftovers: [one('night-vision')] });
});

test('whatever a player does and retries, each reward earned is paid exactly once', () => {
  const act = fc.oneof(
    { weight: 3, arbitrary: fc.record({ xp: fc.integer({ min: 1, max: 300 }) }) },
    { weight: 2, arbitrary: fc.record({ wait: fc.constantFrom(DAY / 2, DAY, DAY, SEASON_MS) }) },
    fc.constant({ verb: 'buy', place: [] }),
    fc.constant({ verb: 'claimAll', place: [] }),
    fc.record({
      verb: fc.constant('claim'),
      place: fc.tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom('free', 'paid')),
    }),
    fc.record({ retry: fc.nat() }),
  );
  fc.assert(
    fc.property(fc.array(act, { minLength: 20, maxLength: 60 }), (acts) => {
      const ana = new Holder(1e6);
      const [sent, bought, xpByDay] = [[], [], new Map()];
      const send = ({ verb, place, season }) => {
        const code = ana[verb](...place, { season });
        if (verb === 'buy' && !code) bought.push(season);
      };
      for (const { xp, wait = 0, retry, verb, place } of acts) {
        ana.now += wait;
        const { number: season, startsAt } = seasonAt(ana.now);
        const day = ana.now - ((ana.now - startsAt) % DAY);
        if (xp) ana.earn(xp);
        if (xp) xpByDay.set(day, (xpByDay.get(day) ?? 0) + xp);
        if (verb) send(sent[sent.push({ verb, place, season }) - 1]);
        if (retry !== undefined && sent.length > 0) send(sent[retry % sent.length]);
      }
      ana.claimAll();

      const totals = new Map();
      for (const [day, xp] of xpByDay) {
        const { number } = seasonAt(day);
        totals.set(number, (totals.get(number) ?? 0) + Math.min(xp, 250));
      }
      const reached = (needed, seasons = [...totals.keys()]) =>
        seasons.filter((season) => totals.get(season) >= needed).length;
      const kits = reached(100, bought) + reached(400, bought);
      expect(new Set(bought).size).toBe(bought.length);
      expect(['night-vision', 'box-prize', 'super-wall', 'kit-ember', 'vira'].map(ana.has)).toEqual(
        [
          reached(100),
          reached(200),
          2 * reached(200, bought),
          Math.min(kits, 1),
          1e6 - 300 * bought.length + 7 * Math.max(kits - 1, 0),
        ],
      );
    }),
  );
});
