import type { Element } from '../../../party/fusion/rules/piece.ts';
import { oval, star, xy, type Point } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { edged, type Art } from './drawing.ts';
import { HUES } from './gems.ts';

function polar(radius: number, degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return [radius * Math.cos(radians), radius * Math.sin(radians)];
}

/** Path data for shapes spread around a circle. One path is far cheaper to stamp than many. */
const around = (count: number, shape: (degrees: number) => string): string =>
  Array.from({ length: count }, (_, i) => shape((i * 360) / count)).join('');

/** All the sparks of one cleared piece in one drawing, which scatters them as it grows. */
export const sparksArt = (element: Element): Art => [
  flat(
    around(5, (turn) => star(...polar(17, turn), 4.2, 3, 2) + oval(...polar(20, turn + 24), 1.4)),
    HUES[element].main,
  ),
  flat(
    around(5, (turn) => star(...polar(13, turn + 36), 3.6, 1.2, 4)),
    '#fff',
  ),
];

export const shockwaveArt = (element: Element): Art => [
  flat(oval(0, 0, 20), HUES[element].light, 0.35),
  line(oval(0, 0, 19), HUES[element].main, 4, 0.8),
  line(oval(0, 0, 20.5), '#fff', 1.6),
];

/** The head of a line's sweep, flying to the right. */
export const cometArt = (element: Element): Art => [
  flat('M22 0Q20-17 0-15L-46-9-22-4-70 0-22 4-46 9 0 15Q20 17 22 0Z', HUES[element].main, 0.9),
  flat('M19 0Q17-11 3-10L-44 0 3 10Q17 11 19 0Z', HUES[element].light),
  flat('M17 0Q15-7 6-6L-18 0 6 6Q15 7 17 0Z', '#fff'),
];

export const raysArt: Art = flat(
  around(12, (turn) => `M0 0L${xy(polar(22, turn - 8))} ${xy(polar(22, turn + 8))}Z`),
  'url(#radiance)',
);

/** The top half of the shell from which a fused dragon hatches. */
export const halfShellArt: Art = edged(
  'M-15 2C-15-7-9-19 0-19S15-7 15 2L10-3 5 3 0-3-5 3-10-3Z',
  'url(#shell)',
  '#6b3410',
  1.6,
);

export const splintersArt: Art = edged(
  around(7, (turn) => `M${xy(polar(18, turn))}l5 2-6 5Z`),
  '#dff8ff',
  '#5cc0f5',
  0.8,
);
