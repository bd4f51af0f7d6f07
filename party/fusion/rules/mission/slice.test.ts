import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../../platform/rules/time.ts';
import { balanceOf, book, EMPTY_WALLET } from '../../../player/rules/wallet.ts';
import { configure, Guest, testArcade } from '../../../testing/arcade.ts';
import { missionConfigSchema } from '../../schemas/mission.ts';
import { easyStages, Player } from '../../testing/player.ts';
import { credit } from '../goods.ts';
import { EMPTY_TALLY } from '../tally.ts';
import { isComplete } from './mission.ts';
import { missionSlice } from './slice.ts';

const POOL = [
  { kind: 'win', target: 1, reward: { gold: 10 } },
  { kind: 'stars', target: 5, reward: { gems: 2 } },
  { kind: 'chest', target: 1, reward: { hint: 1 } },
];

/** One player's slice and wallet, with a clock. */
class Doer {
  state = missionSlice.initial;
  wallet = EMPTY_WALLET;
  now = Date.UTC(2030, 0, 1);
  standing = { hasConsent: true };
  xp = 0;

  constructor(config: object = { pool: POOL }, playerId = 'ana') {
    Object.assign(this, { playerId, config: missionConfigSchema.parse(config) });
    this.hear({ type: 'home.entered' });
  }

  get view() {
    return missionSlice.view(this.state, this);
  }

  has = (asset) => balanceOf(this.wallet, asset);
  mission = (kind) => this.view.missions.find((it) => it.kind === kind);
  claim = (kind, day = this.view.day) => this.#run({ type: 'mission.claim', kind, day });
  claimAll = () => this.#run({ type: 'mission.claim-all' });

  play(stars, tally: object | null = {}) {
    const victory = stars > 0 ? { stars } : null;
    this.hear({
      type: 'run.ended',
      victory,
      score: 0,
      tally: tally && { ...EMPTY_TALLY, ...tally },
    });
  }

  hear(event) {
    this.take(missionSlice.before(this.state, event, this));
    this.take(missionSlice.hear(this.state, event, this));
  }

  take({ state = this.state, moves = [], events = [] } = {}) {
    this.state = state;
    this.wallet = book(this.wallet, moves, this.now).value.wallet;
    for (const { amount } of events) this.xp += amount;
  }

  #run(command) {
    const reply = missionSlice.apply(this.state, command, this);
    if (!reply.ok) return reply.error.code;
    this.take(reply.value);
    return reply.value.result;
  }
}

/** Every mission that the default pool draws for this player in the next forty days. */
function drawnFor(doer) {
  const days = Array.from({ length: 40 }, () => {
    doer.now += DAY_MS;
    return doer.view.missions;
  });
  expect(days.map((day) => new Set(day.map(({ kind }) => kind)).size)).toEqual(Array(40).fill(4));
  return [...new Set(days.flat().map(({ kind, element }) => element ?? kind))].sort();
}

describe('09 Missões + Passe', () => {
  test('Atualização: a real stage and a real chest move the missions and the pass', async () => {
    const host = testArcade();
    await configure(host, { fusion: { stages: easyStages(1), mission: { pool: POOL } } });
    const guest = await Guest.arrive(host);
    expect((await guest.command({ type: 'mission.claim-all' })).error.code).toBe(
      'consent_required',
    );
    await (await Player.start(guest, 1)).playOut();
    await guest.command({ type: 'home.enter' });
    const { me } = await guest.command({ type: 'chest.open', tier: 'wood' });
    const done = Object.fromEntries(me.mission.missions.map((it) => [it.kind, it.done]));
    expect(done).toEqual({ win: 1, stars: 3, chest: 1 });
    expect(me.pass.games.fusion.xp).toBe(20 + 50 + 50);
    expect(me.pass.games.arena.xp).toBe(0);
  });

  test('Atualização: a lost stage counts its pieces, and a void one nothing', () => {
    const doer = new Doer({ pool: [...POOL, { kind: 'clear', target: 9, reward: { gold: 1 } }] });
    doer.play(0, { cleared: { fire: 3, air: 4 } });
    doer.play(0, null);
    expect([doer.mission('clear').done, doer.mission('win').done]).toEqual([7, 0]);
  });

  test('Claim em lote: it takes the completed missions, and only those', () => {
    const doer = new Doer();
    expect(doer.claimAll()).toBe('nothing_to_claim');
    doer.play(3);
    doer.hear({ type: 'chest.opened' });
    expect(doer.claimAll()).toEqual({ count: 2, goods: { gold: 10, hint: 1 } });
    expect(doer.mission('stars')).toMatchObject({ done: 3, isClaimed: false });
    expect(doer.claimAll()).toBe('nothing_to_claim');
  });

  test('a claim that is early, repeated or for no mission has its code', () => {
    const doer = new Doer();
    doer.play(1);
    expect(doer.claim('stars')).toBe('mission_incomplete');
    expect(doer.claim('ice')).toBe('unknown_mission');
    expect(doer.claim('win', doer.view.day + 1)).toBe('unknown_mission');
    expect(doer.claim('win').goods).toEqual({ gold: 10 });
    expect(doer.claim('win')).toBe('already_claimed');
  });

  test('Reset: progress lasts until 00:00 UTC, to the millisecond', () => {
    const doer = new Doer();
    doer.play(2);
    doer.now = Date.UTC(2030, 0, 2) - 1;
    expect([doer.mission('stars').done, doer.view.resetsAt]).toEqual([2, doer.now + 1]);
    doer.now++;
    expect(doer.mission('stars').done).toBe(0);
  });

  test("Reset consistente em UTC: a claim across midnight pays yesterday's reward, once", () => {
    const doer = new Doer();
    doer.play(1);
    const { day } = doer.view;
    doer.now += DAY_MS;
    expect(doer.view.claimable).toBe(1);
    doer.play(1);
    expect(doer.claim('win', day).goods).toEqual({ gold: 10 });
    expect(doer.claim('win', day)).toBe('mission_expired');
    expect(doer.mission('win')).toMatchObject({ done: 1, isClaimed: false });
  });

  test('VIP: missions and victories give XP, and victories only so many times a day', () => {
    const doer = new Doer({ pool: POOL, xpWins: 2 });
    for (const stars of [1, 1, 1, 0]) doer.play(stars);
    expect([doer.xp, doer.view.winXp]).toEqual([2 * 20 + 50, 0]);
    doer.now += DAY_MS;
    expect(doer.view.winXp).toBe(20);
  });

  test('Sem missão presa: only what the player has done before, or has the egg for, is drawn', () => {
    const basics = ['chest', 'clear', 'fuse', 'score', 'stars', 'win'];
    const doer = new Doer({});
    expect(drawnFor(doer)).toEqual(basics);
    doer.play(0, { ice: 1, cleared: { air: 3, fire: 0 } });
    doer.take({ moves: credit({ 'egg-common': 1 }, 'test') });
    expect(drawnFor(doer)).toEqual([...basics, 'air', 'hatch', 'ice'].sort());
    const pool = [{ kind: 'ice', target: 1, reward: { gold: 1 } }];
    expect(() => missionConfigSchema.parse({ pool })).toThrow('A new player could do none');
  });

  test('the missions on show stay the same when play widens the pool', () => {
    const kinds = ({ view }) => view.missions.map(({ kind }) => kind).join();
    const doers = ['a', 'b', 'c', 'd'].map((id) => new Doer({}, id));
    for (const doer of doers) doer.now += DAY_MS;
    const shown = doers.map(kinds);
    for (const doer of doers) doer.play(1, { ice: 5, rocks: 5, eggs: 1 });
    expect(doers.map(kinds)).toEqual(shown);
    expect(new Set(shown).size).toBeGreaterThan(1);
  });

  test('through any play, claims and waits, each completed mission is paid exactly once', () => {
    const pool = POOL.map((task) => ({ ...task, reward: { gold: 1 } }));
    const step = fc.tuple(fc.nat(4), fc.nat(30), fc.constantFrom('win', 'stars', 'chest'));
    fc.assert(
      fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
        const doer = new Doer({ pool });
        const completed = new Set();
        for (const [what, n, kind] of steps) {
          if (what === 0) doer.now += n * HOUR_MS;
          else if (what === 1) doer.claim(kind, doer.view.day - (n % 2));
          else if (what === 2) doer.claimAll();
          else doer.play(n % 4);
          const { day, missions, claimable } = doer.view;
          for (const it of missions.filter(isComplete)) completed.add(`${day} ${it.kind}`);
          expect(doer.has('gold') + claimable).toBe(completed.size);
        }
      }),
      { numRuns: 40 },
    );
  });
});
