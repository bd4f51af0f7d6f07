import { oval, star } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { edged, place, type Art } from './drawing.ts';
import { gleam } from './gems.ts';
import { box, GOLD, inked, solid, VIOLET } from './solid.ts';

const BRONZE = '#6b3410';
const FLAME = 'M0 9C-7 9-9 3-7-3Q-5 0-3-1Q-4-7 1-10Q1-5 4-3Q6-4 6.5-6C10 1 8 9 0 9Z';

export const coinArt: Art = [
  edged(oval(0, 1.5, 18.5), '#d97e0c', BRONZE, 2),
  edged(oval(0, -1, 18.5, 18), GOLD, BRONZE, 1.6),
  flat(oval(0, -1, 13.5), '#d97e0c'),
  flat(oval(0.3, -0.2, 12.8, 12.6), '#f7a815'),
  place([0, 0.6], flat(FLAME, '#c96c08')),
  place([0, -0.8], flat(FLAME, '#fff2a0')),
  gleam('M-15-6Q-12.5-14-5-16', 1.8),
];

const JEWEL = 'M-11-15H11L20-4 0 19-20-4Z';

export const jewelArt: Art = [
  flat(JEWEL, '#ff4fb0'),
  flat('M-11-15L-8-4H-20ZM0-15L8-4H-8Z', '#ffb8e6'),
  flat('M-11-15H0L-8-4ZM0-15H11L8-4Z', '#ff85cf'),
  flat('M8-4H20L0 19Z', '#b8157f'),
  flat('M-20-4H-8L0 19Z', '#e62e9c'),
  line(JEWEL, '#5c0842', 2),
  flat(star(-9, -8, 6.5, 1.5, 4), '#fff'),
];

export const boltArt: Art = [
  solid('M-4-20H12L5-6H15L-8 20-3 3H-14Z', '#35dcff', [-1, -3], 2),
  flat('M-2.5-17H3L-6 0H-9.5Z', '#fff', 0.75),
];

export const prizeStarArt: Art = [
  solid(star(0, 1.5, 20.5, 11), '#ffd933', [-1, -4], 2.2),
  flat('M0 1L17-4.5 9 4.5ZM0 1L10.5 16 0 11ZM0 1L-10.5 16-9 4.5ZM0 1V-16L5.5-7Z', '#f09a0a', 0.5),
  gleam('M-12-3.5L-5-5-2-11', 1.8),
];

export const giftArt: Art = [
  inked('M0-9C-4-22-17-18-11-10ZM0-9C4-22 17-18 11-10Z', GOLD),
  solid(box(-14, -3, 28, 21), VIOLET, [-6, 0]),
  solid(box(-17, -10, 34, 10), '#b877ff'),
  inked(box(-3.5, -10, 7, 28, 1), GOLD),
];
