import { oval, star } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { edged, mirror, place, type Art } from './drawing.ts';
import { box, CREAM, inked, solid } from './solid.ts';

const CREVICE = '#2a1c24';

const wholeRock: Art = [
  edged('M-14-20H11L20-12V14L14 20H-15L-20 14V-13Z', '#5f5058', CREVICE, 2),
  flat('M-13.5-19H10.5L18 -12 12-9-13 10-19 13V-12.5Z', '#c4b5ad'),
  flat('M-11-13H8L14-8V9L9 13H-10L-14 9V-9Z', '#96857f'),
  flat('M-14-2L-3-5 3 1 14-2V9L9 13H-10L-14 9Z', '#857470'),
  flat(oval(6, -7, 2.2, 1.5) + oval(-7, 6, 2.6, 1.8) + oval(5, 8, 1.4, 1), '#5f5058'),
  line('M-16-11L-12-16H-4', '#fff', 1.6, 0.7),
];

const splitRock: Art = [
  edged('M-10-16L-1-17-4-8 1-2-4 6-1 17H-13L-18 11V-7Z', '#85736e', CREVICE, 2),
  flat('M-9.5-15L-2.5-15.7-5.5-8-.5-2-5 5-12 10-17 8V-6.5Z', '#cdbfb4'),
  edged('M5-14L13-13 18-5V2L9 3 5-2 1-8Z', '#cdbfb4', CREVICE, 2),
  flat('M13-11L17-5V1L10 2Z', '#96857f'),
  edged('M4 4L9 7 18 6 17 13 11 18H4L1 8Z', '#a8978f', CREVICE, 2),
  line('M-17 0l6 1 3-3', CREVICE, 1.3),
  line('M-14-7l4-5', '#fff', 1.6, 0.8),
];

/** Two hits left is a block that fills its cell; one is the same block in three pieces. */
export const rockArt = (hits: number): Art => (hits > 1 ? wholeRock : splitRock);

const ring = (x: number): string => box(x - 5, -3.2, 10, 6.4, 3.2);

const RINGS = [-13, 0, 13].map(ring).join('');
const BARS = 'M-21 0h5M-10 0h7M10 0H3M21 0h-5';
const IRON = '#1c1430';

const strand: Art = [
  line(RINGS, IRON, 4.2),
  line(RINGS, '#c3cbe0', 1.9),
  line(BARS, IRON, 4.6),
  line(BARS, '#ffffff', 2.2),
];

/** Drawn over a gem. The chains meet low, at a padlock, so the gem's shape stays easy to read. */
export const chainArt: Art = [
  line(box(-20.5, -20.5, 41, 41, 6), '#aab4d0', 1.5),
  [1, -1].map((side) => place([side * 10.5, 6, 0.66, side * -40], strand)),
  line('M-3.5 10V7.5a3.5 3.5 0 0 1 7 0V10', IRON, 4.4),
  line('M-3.5 10V7.5a3.5 3.5 0 0 1 7 0V10', '#ffffff', 1.8),
  edged(box(-7, 9, 14, 11.5, 3), '#e6ebf7', IRON, 1.8),
  line('M0 13v3.5', IRON, 2.6),
];

export const rubbleArt: Art = [0, 70, 150, 215, 290].map((turn, i) =>
  place([0, 0, 1 - i * 0.06, turn], edged('M12-3l5-2 4 4-2 5-6-1Z', '#a8978f', CREVICE, 1)),
);

export const linksArt: Art = [45, 135, 225, 315].map((turn) =>
  place([0, 0, 0.9, turn], [line(ring(16), IRON, 4), line(ring(16), '#dfe5f5', 1.8)]),
);

const scowl: Art = [
  inked('M7-10Q15-11 14-21Q24-11 15-1Z', CREAM),
  inked('M2.5 0L12-5Q13 3 7 3Z', '#ffe03d', 1.2),
  flat(star(7.5, 0, 2.6, 1.2, 2), CREVICE),
  flat('M3 9h5l-2 5Z', '#fff'),
];

/** Stands for any boss, where the figure itself would be too small to read. */
export const bossGoalArt: Art = [
  solid('M0-14Q16-14 17 0L19 8 13 11Q10 20 0 20T-13 11L-19 8-17 0Q-16-14 0-14Z', '#d9304f'),
  inked('M-9 9H9Q7 16 0 16T-9 9Z', '#4a0c24', 1.2),
  scowl,
  mirror(scowl),
];
