import { setTimeout as sleep } from 'node:timers/promises';
import type { Chance } from '../../platform/rules/chance.ts';
import type { Scene } from './bots/scene.ts';
import { CLOCK_MS } from './config.ts';
import type { Victim } from './server.ts';

/** It outlasts a turn's clock and the grace, which run side by side. */
const LONG_OUTAGE_MS = CLOCK_MS + 500;
const LONG_OUTAGE_EVERY = 50;
/** These kills follow the second long outage, each before any player has got back in. */
const CRASH_LOOP = { first: LONG_OUTAGE_EVERY + 1, last: LONG_OUTAGE_EVERY + 4, upMs: 800 };
const MOST_ACKS = 60;

const isInLoop = (kill: number): boolean => kill >= CRASH_LOOP.first && kill <= CRASH_LOOP.last;

/**
 * Kills the server again and again. A moment is counted in acknowledgements and not in seconds,
 * so that a slow machine gets as much done between two kills as a fast one.
 */
export async function storm(
  victim: Victim,
  scene: Scene,
  chance: Chance,
  kills: number,
  restarted: () => void,
): Promise<void> {
  const pause = (ms: number): Promise<void> => sleep(ms, undefined, scene.curtain);

  async function anyMoment(): Promise<unknown> {
    const [kind, ms] = [chance.integer(1, 10), chance.integer(0, 30)];
    // While it is still picking up after the last kill.
    if (kind === 1) return pause(10 * ms);
    if (kind === 2) {
      // The gateway has made a charge, and the server has not stored that.
      const charged = new Promise((resolve) => (scene.gateway.onCreate = resolve));
      return Promise.race([charged, scene.next('ack', MOST_ACKS)]);
    }
    await scene.next('ack', chance.integer(1, MOST_ACKS));
    return pause(ms);
  }

  for (let kill = 0; kill < kills; kill++) {
    const isLong = kill % LONG_OUTAGE_EVERY === 0;
    // A match that has only begun is sure to be live.
    await (isLong ? scene.next('kick-off') : isInLoop(kill) ? pause(CRASH_LOOP.upMs) : anyMoment());
    await victim.crash({
      downtime: () => pause(isLong || isInLoop(kill) ? LONG_OUTAGE_MS : 0),
      isReachable: !isInLoop(kill + 1) || kill + 1 === kills,
    });
    restarted();
  }
}
