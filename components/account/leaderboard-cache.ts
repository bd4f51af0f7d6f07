import type { ArcadeClient } from '../client/index.ts';

/** Where a device keeps the last leaderboard that it showed. It has the player's row, so an erasure clears it. */
export const leaderboardCacheKey = ({ partner }: ArcadeClient): string =>
  `leaderboardCache:${partner}`;
