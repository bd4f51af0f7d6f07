import { oval } from '../../../core/art/geometry.ts';
import { flat, line, part } from '../../../core/art/paint.ts';
import { place, type Art, type Placement } from '../drawing.ts';
import { evenLump, pair, type BossMood, type Complexion, type Monster } from './monster.ts';

const PLUME = '#3f86f5';
const QUILL = '#5fe6f5';
const DOWN = '#e6e6ff';
const BOLT = '#ffd92e';
const BEAK = '#ffab1f';
const CLOUD = '#a5a1d6';
const EDGE = '#1a1250';

const complexion: Complexion = { skin: PLUME, brow: DOWN, power: '#fff35c' };

/** How far the lower half of the beak hangs open. */
const GAPE: Record<BossMood, number> = { calm: 0, winding: 20, hurt: 10, defeated: 7 };

const bolt = (at: Placement): Art =>
  place(at, part('M-5 0L-1-15-9-14 4-42 2-24 10-25 4 0Z', BOLT), 2.2);

const feather: Art = [
  part('M-4 0Q-15-30 0-52Q15-30 4 0Z', QUILL, EDGE),
  flat('M0-49Q6-41 7-33L2-37 0-31-3-37-7-33Q-6-41 0-49Z', '#fff'),
];

function wing(great: boolean): Art {
  const feathers: Placement[] = [
    [36, 26, 0.8, 130],
    [42, 18, 0.92, 108],
    [46, 6, 0.98, 86],
    [50, -6, 1, 64],
    [52, -18, 1.08, 42],
    [52, -26, 1, 20],
  ];
  return [
    great
      ? [bolt([60, -44, 1.2, 24]), bolt([66, -16, 0.9, 62]), bolt([64, 30, 0.9, 124])]
      : undefined,
    feathers.map((at) => place(at, feather, 2.4)),
    part(
      'M20 4Q34-8 42-34Q54-48 66-40Q72-32 64-25Q76-16 66-7Q74 4 61 10Q65 24 51 24Q48 38 28 36Z',
      PLUME,
      EDGE,
    ),
    line('M52-26q6 4 2 9M50-8q7 4 1 10M42 10q6 5 0 9', '#b8dcff', 2),
  ];
}

const beak = (mood: BossMood): Art => [
  part(`M-16 15Q-14 ${28 + GAPE[mood]} 0 ${32 + GAPE[mood]}Q14 ${28 + GAPE[mood]} 16 15Z`, BEAK),
  flat(
    `M-12 17Q-10 ${23 + GAPE[mood]} 0 ${26 + GAPE[mood]}Q10 ${23 + GAPE[mood]} 12 17Z`,
    '#4a0c2c',
  ),
  GAPE[mood]
    ? flat(oval(0, 19 + GAPE[mood], 6), mood === 'winding' ? '#fffbc2' : '#ff7f96')
    : undefined,
  part('M0 2Q10 4 18 16Q7 19 0 35Q-7 19-18 16Q-10 4 0 2Z', BEAK),
  line('M-6 11l2 2M6 11l-2 2', EDGE, 1.8),
];

/** A thunderbird that rides its own cloud. */
export const storm: Monster = {
  complexion,
  palette: [PLUME, QUILL, DOWN, BOLT, BEAK, CLOUD],
  shoulder: [28, 16],
  wing,
  arm: () => undefined,
  body: (great) => [
    part(evenLump('0 60, 26 60, 52 64, 72 78, 56 90, 28 91, 0 91', 0.42), CLOUD, EDGE),
    pair(line('M42 76q8-5 12 2t-6 5', '#d6d2f5', 2)),
    part(evenLump('0 -16, 30 -2, 38 38, 22 66, 0 70', 0.16), PLUME, EDGE),
    part(evenLump('0 4, 26 10, 27 38, 20 35, 16 54, 9 49, 0 64', 0.12), DOWN, EDGE),
    great
      ? [
          part('M-29 14Q0 42 29 14L30 24Q0 52-30 24Z', BEAK),
          part('M0 28L9 39 0 52-9 39Z', QUILL, EDGE),
        ]
      : bolt([0, 54, 0.55]),
    pair(
      [-24, 24, 0].map((turn) =>
        place([18, 63, 1, turn], part('M-4 0Q-7 12 0 20Q7 12 4 0Q0-4-4 0Z', BEAK)),
      ),
    ),
  ],
  head: (great, mood) => [
    pair(place([20, -12, great ? 0.8 : 0.6, 44], feather, 2.4)),
    great ? pair(bolt([12, -20, 0.85, 16])) : undefined,
    bolt([0, -22, great ? 0.95 : 0.75]),
    part(
      evenLump('0 -27, 30 -16, 38 4, 47 14, 37 17, 41 28, 27 28, 24 38, 0 38', 0.14),
      PLUME,
      EDGE,
    ),
    pair(flat('M3 2L31-12Q38 4 30 12L33 20 22 18Q8 18 3 2Z', '#2a2390')),
    beak(mood),
  ],
};
