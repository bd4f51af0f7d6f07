import { reach } from '../../../../party/fusion/testing/player.ts';
import type { Guest } from '../../../../party/testing/arcade.ts';

/** Leaves a first egg ready to open, a rare one hatching beside it, and a few in reserve. */
export async function fillNests(guest: Guest): Promise<void> {
  await reach(guest, 3);
  await guest.grant({ asset: 'egg-rare', amount: 2 });
  await guest.grant({ asset: 'hourglass', amount: 2 });
  await guest.command({ type: 'hatch.start', slot: 0, egg: 'egg-common' });
  await guest.command({ type: 'hatch.speed-up', slot: 0, by: 'hourglass', price: 1 });
  await guest.command({ type: 'hatch.start', slot: 1, egg: 'egg-rare' });
}
