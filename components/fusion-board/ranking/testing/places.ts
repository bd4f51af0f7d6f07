import type { MemoryHost } from '../../../../party/platform/hosts/memory.ts';
import { crowd, score } from '../../../../party/seasons/testing/scores.ts';
import type { Guest } from '../../../../party/testing/arcade.ts';

const GAP = 319;

/** Fills the season's board with `total` players, evenly spaced, and puts this one at `rank`. */
export const placeAt =
  (rank: number, total: number) =>
  async (guest: Guest, host: MemoryHost): Promise<void> => {
    const scores = Array.from({ length: total }, (_, index) => (total - index) * GAP);
    await crowd(host, scores.toSpliced(rank - 1, 1), 'fusion');
    await score(guest, (total - rank + 1) * GAP, 'fusion');
  };
