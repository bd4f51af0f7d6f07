import { setTimeout as sleep } from 'node:timers/promises';
import type { Chance } from '../../platform/rules/chance.ts';
import type { Scene } from './bots/scene.ts';
import { CLOCK_MS } from './config.ts';
import type { Victim } from './server.ts';

/** It outlasts a turn's clock and the grace, which run side by side. */
const LONG_OUTAGE_MS = CLOCK_MS + 500;
const LONG_OUTAGE_EVERY = 25;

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
  const { gateway } = scene;

  for (let kill = 0; kill < kills; kill++) {
    const isLong = kill % LONG_OUTAGE_EVERY === 0;
    const [kind, acks, ms] = [chance.integer(1, 10), chance.integer(1, 60), chance.integer(0, 30)];
    if (isLong) {
      // A match that has only begun is sure to be live.
      await scene.next('kick-off');
    } else if (kind === 1) {
      // While it is still picking up after the last one.
      await pause(10 * ms);
    } else if (kind === 2) {
      // The gateway has made a charge, and the server has not stored that.
      const charged = new Promise<void>((resolve) => (gateway.onCreate = () => resolve()));
      await Promise.race([charged, scene.next('ack', 60)]);
    } else {
      await scene.next('ack', acks);
      await pause(ms);
    }
    await victim.crash(() => pause(isLong ? LONG_OUTAGE_MS : 0));
    restarted();
  }
}
