import type { ChallengeKind as Kind } from '../contest.ts';

export type { Kind };

export const CAPACITY: Readonly<Record<Kind, number>> = { mirror: 50, friend: 2, ghost: 50 };

/** Pays the places from the band before it down to `to`. */
export interface TrophyBand {
  readonly to: number;
  readonly trophies: number;
}

/** What a bracket pins when it opens, so that a change of settings never splits its players. */
export interface Terms {
  readonly kind: Kind;
  readonly closesAt: number;
  readonly revision: number;
  readonly moves: number;
  readonly trophies: readonly TrophyBand[];
}

export const trophiesFor = (bands: readonly TrophyBand[], place: number): number =>
  bands.find(({ to }) => place <= to)?.trophies ?? 0;
