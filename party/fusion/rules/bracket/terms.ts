import { ELEMENTS } from '../piece.ts';
import type { Stage } from '../stage.ts';

export const KINDS = ['mirror', 'friend', 'ghost'] as const;
export type Kind = (typeof KINDS)[number];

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

/** A full, plain board, on which only the choice of moves tells two players apart. */
export const stageOf = ({ moves }: Pick<Terms, 'moves'>): Stage => ({
  id: 1,
  layout: Array<string>(8).fill('........'),
  elements: ELEMENTS.slice(0, 5),
  moves,
  goals: [],
  starScores: [1, 2],
  kit: 'a',
});
