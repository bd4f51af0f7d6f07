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

/** A gem that matches, but neither swaps nor falls. A match or a blast frees it. */
export interface Chained {
  readonly kind: 'chained';
  readonly element: Element;
}

/** Never moves or matches. A blast, or a match beside it, takes one of its hits. */
export interface Rock {
  readonly kind: 'rock';
  readonly element: null;
  readonly hits: 1 | 2;
}

export type Piece = Gem | Dragon | Egg | Chained | Rock;

export const EGG: Egg = { kind: 'egg', element: null };

export const gem = (element: Element): Gem => ({ kind: 'gem', element });

export const chained = (element: Element): Chained => ({ kind: 'chained', element });

export const rock = (hits: Rock['hits']): Rock => ({ kind: 'rock', element: null, hits });

export const isDragon = (piece: Piece | null | undefined): piece is Dragon =>
  piece?.kind === 'hatchling' || piece?.kind === 'drake' || piece?.kind === 'elder';

/** It stays in its cell, and other pieces fall past it. */
export const isFixed = (piece: Piece | null | undefined): piece is Chained | Rock =>
  !!piece && (piece.kind === 'chained' || piece.kind === 'rock');
