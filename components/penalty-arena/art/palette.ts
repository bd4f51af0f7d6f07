import { LIME, NIGHT, WHITE, type Colour } from '../../core/art/colour.ts';

export { LIME, NIGHT, WHITE };
export const GOLD = '#ffe03d';
export const PINK = '#ff4f7b';
export const SKY = '#5ad1ff';

/** Each player sees their own team in yellow and green, and the other in pink. */
export type Team = 'you' | 'opponent';

export type Kit = Record<'shirt' | 'band' | 'trim' | 'shorts' | 'boots' | 'skin' | 'hair', Colour>;

export const KITS: Record<Team, Kit> = {
  you: {
    shirt: '#ffd21f',
    band: '#12a150',
    trim: '#08683a',
    shorts: '#2a6df0',
    boots: '#ff5d3d',
    skin: '#a9683d',
    hair: '#33201c',
  },
  opponent: {
    shirt: '#ff3d7f',
    band: WHITE,
    trim: '#23205e',
    shorts: '#e9f0ff',
    boots: GOLD,
    skin: '#d9955f',
    hair: '#6b3820',
  },
};
