import type { Colour } from '../../core/art/colour.ts';
import { oval, star } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { edged, type Art } from './drawing.ts';
import { gleam } from './gems.ts';
import { GOLD, INK, inked, solid } from './solid.ts';

export type EggKind = 'common' | 'rare' | 'epic';

const SHELL = 'M0-20C9-20 16-5 16 5C16 14.5 9 20 0 20S-16 14.5-16 5C-16-5-9-20 0-20Z';

const scales = (x: number, y: number, count: number): string =>
  `M${x} ${y}${'a3.5 3.8 0 0 0 7 0'.repeat(count)}`;

/** Spots, scales and a jewelled band: no two need colour to tell apart. */
const KINDS: Record<EggKind, { colour: Colour; pattern: Art }> = {
  common: {
    colour: '#fff0cf',
    pattern: flat(
      oval(5, -9, 3.2, 3.8) + oval(-7, 3, 4.4) + oval(7.5, 6, 3.6) + oval(-1, 13, 2.8, 2.3),
      '#6cc644',
    ),
  },
  rare: {
    colour: '#38a8f8',
    pattern: [
      line(
        scales(-7, -10, 2) + scales(-10.5, -4, 3) + scales(-14, 2.5, 4) + scales(-10.5, 9, 3),
        '#c4f3ff',
        1.3,
      ),
      flat(star(3, -14, 3, 0.9, 4), '#fff'),
    ],
  },
  epic: {
    colour: '#a04ff5',
    pattern: [
      flat(star(3, -12, 4, 1.2, 4) + star(-6, 14, 2.6, 0.8, 4) + star(7, 13, 2, 0.7, 4), '#ffe9a0'),
      inked('M-15.4-1Q0 5 15.4-1L16 5Q0 11.5-16 5Z', GOLD, 1),
      inked('M0-4L7.5 5 0 14-7.5 5Z', GOLD, 1),
      edged('M0-.5L4.4 5 0 10.5-4.4 5Z', '#ff4fb0', '#5c0842', 0.8),
      flat('M0 1L-3 5H0Z', '#fff', 0.8),
    ],
  },
};

const CRACKS = [
  'M4-19L1-14 5-11 2-7',
  'M2-7L5-3 0 0M2-7L-3-8-6-4M14.5-4L10-2 9 2',
  'M-15.5 1L-11-2-8 2-4-2 0 0 4 4 9 2 12 6 16 4M0 0L-2 6 1 9',
];

/** The most cracks that an egg shows, just before it bursts. */
export const MOST_CRACKS = CRACKS.length;

/** An egg, whole at 0 cracks. Light leaks from the last. Show it with `picture`. */
export function eggArt(kind: EggKind, cracks = 0): Art {
  const { colour, pattern } = KINDS[kind];
  const path = CRACKS.slice(0, cracks).join('');
  return [
    solid(SHELL, colour, [-8, -12], 1.4),
    pattern,
    gleam('M-10.5-5Q-9-12-4.5-15.5', 1.8),
    cracks > 0 ? line(path, INK, cracks < MOST_CRACKS ? 1.1 : 2.2) : undefined,
    cracks >= MOST_CRACKS ? line(path, '#fff7a8', 0.9) : undefined,
  ];
}
