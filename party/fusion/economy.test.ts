import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { SHORTCUTS, TABS } from '../../components/fusion-board/features.ts';
import { Refusal } from '../platform/refusal.ts';
import { DAY_MS, dayNumber, HOUR_MS, MINUTE_MS } from '../platform/rules/time.ts';
import { playerParty, playerRoom } from '../player/protocol.ts';
import { Guest, testArcade } from '../testing/arcade.ts';
import { campaignOf } from './rules/campaign/campaign.ts';
import { DEFAULT_CONFIG } from './rules/config.ts';
import { dailySlice } from './rules/daily/slice.ts';
import { CREATURES } from './rules/dragon/creatures.ts';
import { readyRecipes } from './rules/dragon/evolution.ts';
import { dragonSlice } from './rules/dragon/slice.ts';
import { EGGS } from './rules/hatch/egg.ts';
import { heldBy } from './testing/chores.ts';
import { triumphIn, wishesOf } from './testing/wishes.ts';

const campaign = campaignOf(DEFAULT_CONFIG);
const JUMPS = [20_000, 11 * MINUTE_MS, 9 * HOUR_MS, DAY_MS, 3 * DAY_MS];

/** What a command pays for, where that can be paid only once. */
const PRIZES = {
  'daily.claim': (_, now) => dayNumber(now),
  'mission.claim': ({ day, kind }) => [day, kind],
  'fusion.claim-chest': ({ stage }) => stage,
  'fusion.double': ({ runId }) => runId,
  'ad.finish': ({ ticket }) => ticket,
  'chest.open': ({ tier }, _, me) => [tier, me.chest.find((it) => it.tier === tier).readyAt],
  'hatch.open': ({ slot }, _, me) => [slot, me.hatch.hatchingSlots[slot].startAt],
};
/** Sent again at once under a new key, these must pay nothing. */
const CLAIMS = [...Object.keys(PRIZES), 'mission.claim-all', 'pass.claim-all', 'offer.buy'];

/** The badge that has to be lit for a command to succeed. */
const BADGES = {
  'daily.claim': 'daily',
  'mission.claim': 'missions',
  'mission.claim-all': 'missions',
  'fusion.claim-chest': 'map',
  'chest.open': 'home',
  'hatch.open': 'eggs',
  'dragon.evolve': 'dragons',
};

/** One player's real room, and all that was sent to it. */
class Walk {
  sent = [];
  prizes = new Set();
  keys = 0;

  static async begin(seed, accepted) {
    const host = testArcade(seed);
    const room = playerRoom(await Guest.arrive(host));
    const walk = Object.assign(new Walk(), { host, room, accepted });
    await walk.send({ type: 'consent.accept' });
    await walk.send({ type: 'home.enter', tab: 'home' });
    return walk;
  }

  get now() {
    return this.host.runtime.clock.now();
  }

  call(call) {
    return this.host.rooms.call(playerParty, this.room, call);
  }

  badge(id) {
    const feature = [...TABS, ...SHORTCUTS].find((it) => it.id === id);
    return feature.badge(this.me, { campaign, now: () => this.now });
  }

  async look() {
    this.me = await this.call({ type: 'player.view', session: {} });
  }

  /** Gives the reply, or nothing for a refusal, which must have changed nothing. */
  async send(command, key = `key-${this.keys++}`) {
    try {
      const reply = await this.call({ type: 'player.command', session: {}, key, command });
      this.me = reply.me;
      return { ...reply, command, key };
    } catch (error) {
      if (!(error instanceof Refusal) || error.code === 'internal') throw error;
      return undefined;
    }
  }

  async wish(kind, variant) {
    const kinds = Object.values(wishesOf(this.me, this.ticket));
    await this.tryAny(kinds[kind % kinds.length], variant);
  }

  /** It tries a few in turn, or it would seldom hit upon the one that is due. */
  async tryAny(commands, variant) {
    for (let i = 0; i < Math.min(3, commands.length); i++) {
      if (await this.attempt(commands[(variant + i) % commands.length])) return;
    }
  }

  async attempt(command) {
    const { me } = this;
    const { type } = command;
    const badge = BADGES[type] && this.badge(BADGES[type]);
    const reply = await this.send(command);
    if (type === 'daily.claim') expect(badge > 0, 'the daily badge').toBe(reply !== undefined);
    if (!reply) return false;
    expect(badge, `the badge before ${type}`).not.toBe(0);
    this.accepted.add(type);
    this.sent.push(reply);
    this.ticket = reply.result?.ticket ?? this.ticket;
    if (PRIZES[type]) {
      const prize = String([type, PRIZES[type](command, this.now, me)]);
      expect([...this.prizes], 'paid twice').not.toContain(prize);
      this.prizes.add(prize);
    }
    if (CLAIMS.includes(type)) await this.paysNothing(() => this.send(command));
    // Left to chance, the clock would nearly always finish an egg first.
    if (type === 'hatch.start' && this.sent.length % 2 === 0) {
      await this.tryAny(wishesOf(this.me)['hatch.speed-up'], this.sent.length);
    }
    return true;
  }

  async paysNothing(again) {
    const before = heldBy(this.me);
    await again();
    await this.look();
    expect(heldBy(this.me), 'paid twice').toEqual(before);
  }

  async retry(which) {
    const { command, key, result } = this.sent[which % this.sent.length] ?? {};
    if (!command) return;
    await this.paysNothing(async () => {
      expect((await this.send(command, key)).result).toEqual(result);
    });
  }

  async win() {
    await this.send({ type: 'fusion.start', stage: this.me.fusion.progress.currentStage });
    if (!this.me.fusion.liveRun) return;
    const settlement = triumphIn(this.me.fusion.liveRun.runId);
    await this.call(settlement);
    await this.look();
    await this.paysNothing(() => this.call(settlement));
  }

  async jump(which) {
    await this.host.advance(JUMPS[which % JUMPS.length]);
    await this.look();
  }

  /** Holds the views against the ledger's own sums. */
  async audit() {
    if (this.audited === this.me.revision) return;
    this.audited = this.me.revision;
    const { holdings } = await this.call({ type: 'player.export' });
    const { dragon, hatch } = this.me;
    const shares = (asset) => Object.values(holdings[asset] ?? {});
    const held = (asset) => shares(asset).reduce((sum, share) => sum + share, 0);
    const counts = (all) => Object.fromEntries(all.filter(held).map((it) => [it, held(it)]));
    const creatures = CREATURES.map(({ id }) => id);
    const everHeld = creatures.filter((id) => id in holdings);

    expect(Object.keys(holdings).filter((it) => shares(it).some((n) => n < 0))).toEqual([]);
    expect(dragon.roster).toEqual(counts(creatures));
    expect(Object.keys(dragon.discovered).sort(), 'the collection').toEqual(everHeld.sort());
    expect(dragon.activeTeam.map(held).map(Boolean)).toEqual(everHeld.length > 0 ? [true] : []);
    expect(EGGS.map((egg) => hatch.eggInventory[egg] ?? 0)).toEqual(EGGS.map(held));
    const unseen = everHeld.filter((id) => !dragon.discovered[id].seen);
    expect(this.badge('dragons')).toBe(unseen.length + readyRecipes({ ...dragon, held }).length);
    expect(this.host.faults).toEqual([]);
  }
}

const step = (name, weight) => ({
  weight,
  arbitrary: fc.noBias(fc.tuple(fc.constant(name), fc.nat(), fc.nat())),
});
const steps = fc.array(
  fc.oneof(step('wish', 16), step('win', 2), step('jump', 1), step('retry', 1)),
  { minLength: 200, maxLength: 200 },
);

/** Gives the types of the commands that succeeded. */
async function explore(numRuns) {
  const accepted = new Set();
  const property = fc.asyncProperty(fc.nat(), steps, async (seed, all) => {
    const walk = await Walk.begin(seed, accepted);
    for (const [name, ...picks] of all) {
      await walk[name](...picks);
      await walk.audit();
    }
  });
  await fc.assert(property, { numRuns, endOnFailure: true, includeErrorInReport: true });
  return [...accepted];
}

afterEach(() => vi.restoreAllMocks());

test('under random commands, retries and clock jumps, no balance goes negative, no reward is paid twice, and the collection and the badges agree with the inventory', async () => {
  const reached = [...CLAIMS, ...Object.keys(BADGES), 'hatch.speed-up', 'store.buy'];
  expect(await explore(3)).toEqual(expect.arrayContaining(reached));
}, 240_000);

test('a planted fault is caught: a daily reward that forgets that it was claimed', async () => {
  const { apply } = dailySlice;
  vi.spyOn(dailySlice, 'apply').mockImplementation((_, ...rest) =>
    apply(dailySlice.initial, ...rest),
  );
  await expect(explore(1)).rejects.toThrow(/paid twice/);
}, 240_000);

test('a planted fault is caught: a collection that misses a hatching', async () => {
  for (const hook of ['hear', 'before', 'visit'].filter((it) => it in dragonSlice)) {
    vi.spyOn(dragonSlice, hook).mockReturnValue(undefined);
  }
  await expect(explore(4)).rejects.toThrow(/the collection/);
}, 240_000);
