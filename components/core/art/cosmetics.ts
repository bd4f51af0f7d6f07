/** How each cosmetic is painted, by item. A slot with no entry here is drawn in its default. */
import type { Colour } from './colour.ts';

type ByItem<Paint> = Partial<Record<string, Paint>>;

/** `motif` is path data over `ground`, on a card of 62 by 90 around the origin. */
export const CARD_BACKS: ByItem<{ ground: Colour; ink: Colour; motif: string }> = {
  'back-waves': {
    ground: '#1a2260',
    ink: '#f4f8ff',
    motif: [-46, -18, 10, 38]
      .map((y) => `M-40 ${y}q10-14 20 0t20 0 20 0 20 0v13q-10 14-20 0t-20 0-20 0-20 0Z`)
      .join(''),
  },
  'back-flag': { ground: '#12a150', ink: '#ffd21f', motif: 'M0-42L29 0 0 42-29 0Z' },
  'back-bolt': { ground: '#7a3be0', ink: '#b6f23a', motif: 'M22-50L-28 10H-6L-22 50 28-10H6Z' },
};

export const KEEPER_KITS: ByItem<Record<'shirt' | 'band' | 'trim' | 'shorts' | 'boots', Colour>> = {
  'kit-macaw': {
    shirt: '#2a6df0',
    band: '#ffd21f',
    trim: '#12a150',
    shorts: '#f4f8ff',
    boots: '#ffd21f',
  },
  'kit-ember': {
    shirt: '#ff5d3d',
    band: '#ffd21f',
    trim: '#1a2260',
    shorts: '#1a2260',
    boots: '#f4f8ff',
  },
  'kit-panther': {
    shirt: '#3a3560',
    band: '#b6f23a',
    trim: '#ffd21f',
    shorts: '#3a3560',
    boots: '#b6f23a',
  },
};

/** None is gold, which would pass for a Gol de Ouro. */
export const BALLS: ByItem<Record<'hide' | 'patch' | 'shadow' | 'edge', Colour>> = {
  'ball-beach': { hide: '#f4f8ff', patch: '#ff5d3d', shadow: '#2a6df0', edge: '#1a2260' },
  'ball-neon': { hide: '#b6f23a', patch: '#7a3be0', shadow: '#12a150', edge: '#1a2260' },
  'ball-comet': { hide: '#5ad1ff', patch: '#f4f8ff', shadow: '#7a3be0', edge: '#1a2260' },
};
