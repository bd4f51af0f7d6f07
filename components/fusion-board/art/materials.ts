import type { Element } from '../../../party/fusion/rules/piece.ts';
import { star } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { edged, place, type Art } from './drawing.ts';
import { gleam, HUES, SILHOUETTES } from './gems.ts';
import { box, GOLD, inked, solid } from './solid.ts';

const SHARD = 'M5-20L16-7 13 12-3 20-15 10-13-9Z';

/** A splinter of crystal that bears its element's shape. */
export function fragmentArt(element: Element): Art {
  const { light, main, deep, edge } = HUES[element];
  return [
    flat(SHARD, main),
    flat('M5-20L3-13-9-6-10 7-15 10-13-9Z', light),
    flat('M16-7L13 12-3 20-15 10-10 7-2 14 9 8 11-5Z', deep),
    line(SHARD, edge, 2),
    place([0, 0.5, 0.44], edged(SILHOUETTES[element], '#fff', edge, 3)),
    element === 'earth' ? flat('M-4 5C-6-2-1-4.5 5-4.5C5 2 2 6.5-4 5Z', deep) : undefined,
    edged(star(-14, -14, 6.5, 1.8, 4), '#fff', edge, 0.8),
  ];
}

export const hourglassArt: Art = [
  inked('M-11-15H11C11-5 3-3 3 0S11 5 11 15H-11C-11 5-3 3-3 0S-11-5-11-15Z', '#d5f3ff', 1.8),
  flat('M-7.5-8H7.5Q5-4 .8-1V7Q8 9 9 14H-9Q-8 9-.8 7V-1Q-5-4-7.5-8Z', '#ff4fb0'),
  gleam('M-7.5-12q.5 3 2 5', 1.5),
  solid(box(-15, -20, 30, 6.5, 3), GOLD, [0, -20]),
  solid(box(-15, 13.5, 30, 6.5, 3), GOLD, [0, 14]),
];
