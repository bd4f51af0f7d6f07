import { ManualClock } from '../../../../party/platform/clock.ts';
import type { MemoryHost } from '../../../../party/platform/hosts/memory.ts';
import type { Guest } from '../../../../party/testing/arcade.ts';

/** Gives creatures one after another: on a test's clock, a second apart. The first becomes the active one. */
export const collect =
  (...creatures: string[]) =>
  async (guest: Guest, host: MemoryHost): Promise<void> => {
    for (const asset of creatures) {
      await guest.grant({ asset, amount: 1 });
      if (host.clock instanceof ManualClock) await host.advance(1000);
    }
  };
