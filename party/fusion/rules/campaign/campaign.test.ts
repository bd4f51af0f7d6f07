import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFAULT_CONFIG } from '../config.ts';
import { stageWith } from '../testing/fixtures.ts';
import { campaignOf } from './campaign.ts';
import { DEFAULT_CAMPAIGN } from './config.ts';
import { lockOf, recommendedStage } from './lock.ts';
import { payoutOf } from './payout.ts';
import { progressOf, starsOf } from './progress.ts';

const boss = { id: 'magma', health: 50, weakness: 'water', attack: 'rock', every: 4 };

/** Every tenth stage is a boss. */
function campaignWith(length, changes = {}) {
  const stages = Array.from({ length }, (_, i) =>
    stageWith({ id: i + 1, ...(i % 10 === 9 && { boss }) }),
  );
  return campaignOf({
    ...DEFAULT_CONFIG,
    stages,
    campaign: { ...DEFAULT_CAMPAIGN, creatureGates: {}, ...changes },
  });
}

const campaign = campaignWith(60);

/** A digit for each stage won: its stars. */
const after = (stars, length = 60) =>
  progressOf(
    Object.fromEntries([...stars].map((digit, i) => [i + 1, Number(digit)])),
    length,
    DEFAULT_CAMPAIGN,
  );

describe('locks', () => {
  test('a stage waits for the one before it', () => {
    expect(lockOf(campaign, after(''), 1)).toBeUndefined();
    expect(lockOf(campaign, after('3'), 2)).toBeUndefined();
    expect(lockOf(campaign, after('3'), 3)).toEqual({ type: 'previous', stage: 2 });
  });

  test('a gate opens at exactly its stars', () => {
    expect(lockOf(campaign, after('22111'), 6)).toEqual({ type: 'stars', needed: 8, held: 7 });
    expect(lockOf(campaign, after('22211'), 6)).toBeUndefined();
  });

  test("a boss counts only its own world's stars", () => {
    const lock = lockOf(campaign, after('3'.repeat(20) + '222222111'), 30);
    expect(lock).toEqual({ type: 'realm', world: 2, needed: 16, held: 15 });
  });

  test('two stars a stage pass every gate and boss', () => {
    for (const { id } of campaign.stages) {
      expect(lockOf(campaign, after('2'.repeat(id - 1)), id)).toBeUndefined();
    }
  });

  test('a creature gate opens at exactly its creatures, and JOGAR replays until then', () => {
    const gated = campaignWith(60, { creatureGates: { 6: 4 } });
    const holding = (creatures) => ({ ...after('33333'), creatures });
    expect(lockOf(gated, holding(3), 6)).toEqual({ type: 'creatures', needed: 4, held: 3 });
    expect(recommendedStage(gated, holding(3))).toBe(5);
    expect(recommendedStage(gated, holding(4))).toBe(6);
  });

  test('a stage once won stays open when the partner raises its gate', () => {
    expect(lockOf(campaignWith(60, { gatePercent: 100 }), after('222222'), 6)).toBeUndefined();
  });
});

describe('the recommended stage', () => {
  test.each([
    ['the next one to win', '321', 4],
    ['the earliest with the fewest stars, at a shut gate', '21211', 2],
    ["in the boss's own world, at a shut boss", '1' + '3'.repeat(19) + '222222111', 27],
    ['one with a star to gain, after the last', '3'.repeat(58) + '23', 59],
    ['the last, with every star won', '3'.repeat(60), 60],
  ])('is %s', (_, stars, stage) => {
    expect(recommendedStage(campaign, after(stars))).toBe(stage);
  });

  test('is always open, and leads to the end of a campaign of any length and gates', () => {
    const [span, percent] = [fc.integer({ min: 1, max: 25 }), fc.nat(100)];
    const rates = fc.record({
      stagesPerWorld: span,
      gateEvery: span,
      gatePercent: percent,
      bossPercent: percent,
    });
    const walk = (length, changes) => {
      const custom = campaignWith(length, changes);
      const config = { ...DEFAULT_CAMPAIGN, ...changes };
      let progress = progressOf({}, length, config);
      // The weakest player who still improves: each victory is worth one more star.
      while (!progress.starsByStage[length]) {
        const stage = recommendedStage(custom, progress);
        const stars = starsOf(progress, stage) + 1;
        expect([lockOf(custom, progress, stage), stars <= 3]).toEqual([undefined, true]);
        progress = progressOf({ ...progress.starsByStage, [stage]: stars }, length, config);
      }
      expect(custom.worlds.at(-1)).toMatchObject({ id: progress.currentWorld, lastStage: length });
    };
    fc.assert(fc.property(fc.integer({ min: 1, max: 45 }), rates, walk), { numRuns: 30 });
  });
});

test('a longer campaign goes through the themes and the chests again', () => {
  const { worlds, chests } = campaignWith(63);
  expect(worlds.map(({ theme }) => theme)).toEqual(['volcano', 'glacier', 'sky', 'volcano']);
  expect(worlds[3]).toMatchObject({ firstStage: 61, lastStage: 63 });
  expect(chests.filter(({ tier }) => tier === 'gold').map(({ stage }) => stage)).toEqual([
    20, 40, 60,
  ]);
  expect(campaignWith(4).chests).toEqual([]);
});

describe('the payout', () => {
  const win = { runId: 'r', stage: 11, stars: 2, score: 7600, isBoss: false, starsBefore: 0 };
  const lines = (changes) =>
    Object.fromEntries(
      payoutOf({ ...win, ...changes }, DEFAULT_CAMPAIGN.payout).lines.map((it) => [
        it.reason,
        it.goods,
      ]),
    );

  test('is halved for a replay, which has no first win', () => {
    expect(lines({ starsBefore: 1 })).toEqual({
      goal: { gold: 20 },
      score: { gold: 15 },
      stars: { gold: 10 },
    });
  });

  test('for points has a ceiling, and no line when it comes to nothing', () => {
    expect(lines({ score: 5_000_000 }).score).toEqual({ gold: 80 });
    expect(lines({ score: 249 }).score).toBeUndefined();
  });

  test('has gems only for a first boss and a first three stars', () => {
    expect(lines({ isBoss: true }).boss).toEqual({ gold: 200, gems: 5 });
    expect(lines({ stars: 3, starsBefore: 2 })['three-stars']).toEqual({ gems: 1 });
    const replay = lines({ isBoss: true, stars: 3, starsBefore: 3 });
    expect(Object.keys(replay)).toEqual(['goal', 'score', 'stars']);
  });
});
