import type { Element } from '../../../party/fusion/rules/piece.ts';
import { oval, star } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { edged, place, type Art } from './drawing.ts';
import { HUES } from './gems.ts';

const around = (count: number, art: Art, offset = 0): Art =>
  Array.from({ length: count }, (_, i) => place([0, 0, 1, offset + (i * 360) / count], art));

/** All the sparks of one cleared piece in one drawing, which scatters them as it grows. */
export const sparksArt = (element: Element): Art => [
  around(5, flat('M0-21l3 4-3 5-3-5Z', HUES[element].main)),
  around(5, flat(star(0, -13, 3.6, 1.2, 4), '#fff'), 36),
  around(5, flat(oval(0, -20, 1.4), HUES[element].light), 24),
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

export const raysArt: Art = around(12, flat('M0 0L-2.6-22H2.6Z', '#fff6b8', 0.55));

/** The top half of the shell from which a fused dragon hatches. */
export const halfShellArt: Art = edged(
  'M-15 2C-15-7-9-19 0-19S15-7 15 2L10-3 5 3 0-3-5 3-10-3Z',
  'url(#shell)',
  '#6b3410',
  1.6,
);

export const splintersArt: Art = around(7, edged('M0-21l5 6-7 4Z', '#dff8ff', '#5cc0f5', 0.8));
