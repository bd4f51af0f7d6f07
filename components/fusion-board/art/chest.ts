import type { TemplateResult } from 'lit';
import { ink, mix, shade, type Colour } from '../../core/art/colour.ts';
import { oval, star } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { jewelArt } from './currencies.ts';
import { edged, mirror, place, type Art } from './drawing.ts';
import { box, GOLD, INK, inked, picture, WOOD } from './solid.ts';

export type ChestTier = 'wood' | 'silver' | 'gold';

interface Finish {
  planks: Colour;
  metal: Colour;
  /** The better the chest, the more it is adorned, so tiers differ without colour too. */
  clasp: Art;
  horn?: Art;
}

const keyhole: Art = flat(`${oval(0, -0.5, 1.6)}M-.8 0h1.6l.5 3.5h-2.6Z`, INK);

const FINISHES: Record<ChestTier, Finish> = {
  wood: {
    planks: WOOD,
    metal: '#a8969c',
    clasp: [inked(box(-4, -4, 8, 10), '#cdbfc2', 1.2), keyhole],
  },
  silver: {
    planks: '#3b7de0',
    metal: '#dfe9f7',
    clasp: [inked('M0-6L6-4V2Q5 7 0 9Q-5 7-6 2V-4Z', '#f6fbff', 1.2), keyhole],
  },
  gold: {
    planks: '#a02fd0',
    metal: GOLD,
    clasp: [inked(star(0, 1, 8.5, 6.2, 8), '#ffe873', 1.2), place([0, 1.2, 0.26], jewelArt)],
    horn: inked('M12-12Q18-13 18-20Q24-12 17-6Z', '#fff0cf', 1.2),
  },
};

const pair = (art: Art): Art => [art, mirror(art)];

const trunk = ({ planks, metal }: Finish): Art => [
  inked('M-18 1H18L17 18H-17Z', planks),
  flat('M-17 2H17V6H-17Z', shade(planks)),
  line('M-16 8.5H16M-16 13H16', ink(planks), 0.8, 0.6),
  inked(box(-17, 15.5, 34, 3, 1), shade(metal), 1.2),
  pair([
    inked('M12 1H18.5L18 19.5H11.5Z', metal, 1.2),
    flat(oval(15, 8, 1) + oval(14.8, 15, 1), ink(metal)),
  ]),
  inked(box(-19.5, 0, 39, 4, 1.5), metal, 1.2),
];

const shutLid = ({ planks, metal, horn }: Finish): Art => [
  pair(horn),
  inked('M-18 0Q-19-15-10-15H10Q19-15 18 0Z', planks),
  flat('M-12-13.5H12V-10H-12Z', mix(planks, '#ffffff', 0.3)),
  line('M-14-9.5H14M-14-5.5H14', ink(planks), 0.8, 0.6),
  pair([
    inked('M12 0Q12.5-12 8-15.5H12Q19.5-14 18.5 0Z', metal, 1.2),
    flat(oval(15, -7, 1), ink(metal)),
  ]),
  inked(box(-19.5, -3.5, 39, 4, 1.5), mix(metal, '#ffffff', 0.25), 1.2),
  line('M-16.5-8q.5-4 3.5-5.5', '#fff', 1, 0.8),
];

const HOARD = [
  [0, -6],
  [-6, -4],
  [6.5, -4],
  [-11.5, -1],
  [12, -1],
  [-3, -0.5],
  [4, 0],
] as const;

const openLid = ({ planks, metal }: Finish): Art => [
  inked('M-16 1L-18.5-14Q-18-20-11-20H11Q18-20 18.5-14L16 1Z', metal),
  inked('M-13 1L-15-13Q-15-16.5-11-16.5H11Q15-16.5 15-13L13 1Z', mix(planks, '#ffb020', 0.45), 1),
  flat('M0 3L-14-8-13-15ZM0 3L-8-16H-3ZM0 3L3-16H8ZM0 3L13-15 14-8Z', '#fff6b8', 0.8),
  HOARD.map(([x, y]) => [
    edged(oval(x, y, 4.2, 3.6), GOLD, '#8a440c', 0.9),
    flat(oval(x - 0.6, y - 0.8, 2, 1.4), '#fff6a0'),
  ]),
  flat(star(-9, -10, 4, 1, 4) + star(10, -12, 3, 0.8, 4), '#fff'),
];

export function chest(tier: ChestTier, isOpen = false): TemplateResult {
  const finish = FINISHES[tier];
  return picture([
    flat(oval(0, 19, 20.5, 2.8), '#12061f', 0.35),
    isOpen ? openLid(finish) : shutLid(finish),
    trunk(finish),
    place(isOpen ? [0, 6, 0.8] : [0, 1], finish.clasp),
  ]);
}
