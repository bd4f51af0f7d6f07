export const ELEMENTS = ['fire', 'water', 'earth', 'air', 'light', 'shadow'] as const;

export type Element = (typeof ELEMENTS)[number];

export type Line = 'row' | 'column';

/** The ordinary piece. */
export interface Gem {
  readonly kind: 'gem';
  readonly element: Element;
}

/** What a match of four or more leaves behind. It still matches as its element. */
export type Dragon =
  | { readonly kind: 'hatchling'; readonly element: Element; readonly clears: Line }
  | { readonly kind: 'drake' | 'elder'; readonly element: Element };

/** Falls and swaps, but never matches and survives every blast. */
export interface Egg {
  readonly kind: 'egg';
  readonly element: null;
}

export type Piece = Gem | Dragon | Egg;

export const EGG: Egg = { kind: 'egg', element: null };

export const gem = (element: Element): Gem => ({ kind: 'gem', element });

export const isDragon = (piece: Piece | null | undefined): piece is Dragon =>
  !!piece && piece.kind !== 'gem' && piece.kind !== 'egg';
