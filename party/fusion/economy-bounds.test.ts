import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../platform/rules/time.ts';
import { recommendedStage } from './rules/campaign/lock.ts';
import { CREATURES } from './rules/dragon/creatures.ts';
import { heldBy, nextChore } from './testing/chores.ts';
import { Solo } from './testing/solo.ts';
import { triumphIn, wishesOf } from './testing/wishes.ts';

async function triumph(solo) {
  const stage = recommendedStage(solo.campaign, solo.me.fusion.progress);
  if (!(await solo.tries({ type: 'fusion.start', stage }))) return false;
  await solo.must(triumphIn(solo.me.fusion.liveRun.runId));
  return true;
}

describe('with the clock stopped', () => {
  const MOST_ROUNDS = 10;
  const WINS_A_ROUND = 20;
  /** A player who spent at random would waste what a loop needs, so each leaves some of these out. */
  const SPENDING = ['fusion.double', 'store.buy', 'hatch.speed-up', 'dragon.evolve', 'offer.buy'];

  /** Wins and sends every command, round after round. Says whether the gains came to an end. */
  async function runsDry(seed, skipped, config) {
    const solo = await Solo.arrive(seed, { wallet: { welcome: 500 }, ...config });
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const before = heldBy(solo.me);
      for (let wins = 0; wins < WINS_A_ROUND && (await triumph(solo));) wins++;
      for (const type of Object.keys(wishesOf(solo.me))) {
        if (skipped.includes(type)) continue;
        for (const command of wishesOf(solo.me)[type]) await solo.tries(command);
      }
      const gains = Object.entries(heldBy(solo.me)).filter(([it, n]) => n > (before[it] ?? 0));
      if (gains.length === 0 && !solo.me.fusion.liveRun) return true;
    }
    return false;
  }

  test('no sequence of commands and victories yields resources without bound', async () => {
    const property = fc.asyncProperty(fc.nat(), fc.subarray(SPENDING), runsDry);
    await fc.assert(property, { numRuns: 2, examples: [[1, SPENDING]], endOnFailure: true });
  }, 240_000);

  test('a planted loop, of stages that take no energy, is caught', async () => {
    const fusion = { energy: { stageCost: 0 } };
    expect(await runsDry(1, SPENDING, { fusion })).toBe(false);
  }, 240_000);
});

test('15 Coleção: all 36 creatures can be obtained without paying', async () => {
  const solo = await Solo.arrive(1);
  const missing = () => CREATURES.filter(({ id }) => !solo.me.dragon.discovered[id]);
  for (let day = 0; day < 120 && missing().length > 0; day++) {
    await solo.enter();
    for (let wins = 0; wins < 6; wins++) await triumph(solo);
    for (let chore; (chore = nextChore(solo));) await solo.must(chore);
    await solo.clock.advance(DAY_MS);
  }
  expect(missing()).toEqual([]);
  // They began with no $VIRA, so they cannot have spent any.
  expect([solo.config.wallet.welcome, solo.me.balances.vira]).toEqual([0, 0]);
}, 240_000);
