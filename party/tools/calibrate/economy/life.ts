import { recommendedStage } from '../../../fusion/rules/campaign/lock.ts';
import { starsIn } from '../../../fusion/rules/campaign/progress.ts';
import { creatureOf } from '../../../fusion/rules/dragon/creatures.ts';
import { nextChore } from '../../../fusion/testing/chores.ts';
import { Solo } from '../../../fusion/testing/solo.ts';
import { DAY_MS, MINUTE_MS } from '../../../platform/rules/time.ts';
import type { Me } from '../../../player/protocol.ts';
import { playAttempt } from './attempt.ts';
import { DAYS, PACE } from './pace.ts';

/** What was done in one day's sitting. */
interface Sitting {
  attempts: number;
  victories: number;
  /** Eggs that gave a dragon, and dragons that went up a level. */
  hatched: number;
  evolved: number;
  /** Spent with no energy and nothing else to do. */
  idleMinutes: number;
}

/** A sitting, and what the player has when it ends. */
export interface Day extends Sitting {
  stagesWon: number;
  stars: number;
  creatures: number;
  gold: number;
  gems: number;
  energy: number;
}

/** One free player's days, in order. */
export interface Life {
  seed: number;
  days: Day[];
}

const dragonsIn = ({ dragon }: Me): number =>
  Object.values(dragon.roster).reduce((sum, count) => sum + count, 0);

async function sit(solo: Solo): Promise<Day> {
  const { clock, campaign } = solo;
  const end = clock.now() + PACE.sittingMs;
  const sitting: Sitting = { attempts: 0, victories: 0, hatched: 0, evolved: 0, idleMinutes: 0 };
  await solo.enter();
  while (clock.now() < end) {
    const chore = nextChore(solo);
    const stage = recommendedStage(campaign, solo.me.fusion.progress);
    if (chore) {
      const before = dragonsIn(solo.me);
      await solo.must(chore);
      if (chore.type === 'hatch.open' && dragonsIn(solo.me) > before) sitting.hatched++;
      if (chore.type === 'dragon.evolve' && creatureOf(chore.into)?.level !== 1) sitting.evolved++;
      await clock.advance(PACE.choreMs);
    } else if (await solo.tries({ type: 'fusion.start', stage })) {
      sitting.attempts++;
      if (await playAttempt(solo)) sitting.victories++;
    } else {
      sitting.idleMinutes += PACE.idleMs / MINUTE_MS;
      await clock.advance(PACE.idleMs);
      await solo.enter();
    }
  }
  const { fusion, dragon, balances } = solo.me;
  const { gold, gems, energy } = balances;
  return {
    ...sitting,
    stagesWon: Object.keys(fusion.progress.starsByStage).length,
    stars: starsIn(fusion.progress, campaign.stages),
    creatures: Object.keys(dragon.discovered).length,
    gold,
    gems,
    energy,
  };
}

/** Comes back at the same hour every day, and never pays, watches a video or joins a clan. */
export async function lifeOf(seed: number, config: object = {}, length = DAYS): Promise<Life> {
  const solo = await Solo.arrive(seed, config);
  const start = solo.clock.now();
  const days: Day[] = [];
  while (days.length < length) {
    days.push(await sit(solo));
    await solo.clock.advance(start + days.length * DAY_MS - solo.clock.now());
  }
  return { seed, days };
}
