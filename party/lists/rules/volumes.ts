/**
 * Matches are listed for good, so no number of shards would hold them. A shard that is full passes
 * later rows on to a new volume. Matches are paged only by time, so a page reads few volumes.
 */
export interface Volumes {
  /** For each volume after the shard itself, the first instant that it holds. */
  starts: number[];
  /** Letters that the last volume has taken, and the latest instant among them. */
  letters: number;
  latest: number;
}

/** A match writes twice, so this is a million matches. */
export const LETTERS_A_VOLUME = 2_000_000;

export const NO_VOLUMES: Volumes = { starts: [], letters: 0, latest: 0 };

export const hasVolumes = (room: string): boolean => /\.matches(-\d+)?$/.test(room);

export const volumeRoom = (shard: string, volume: number): string => `${shard}-volume-${volume}`;

/** Which volume holds a row of this instant. A new one starts after every row so far, so none moves. */
export function shelve(before: Volumes, at: number): { volume: number; after: Volumes } {
  const opens = before.letters >= LETTERS_A_VOLUME && at > before.latest;
  const starts = opens ? [...before.starts, at] : before.starts;
  return {
    volume: starts.findLastIndex((start) => start <= at) + 1,
    after: { starts, letters: opens ? 1 : before.letters + 1, latest: Math.max(before.latest, at) },
  };
}
