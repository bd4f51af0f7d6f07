import { oval, star } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { domed, downward, edged, outward, place, type Art } from './drawing.ts';
import { gleam } from './gems.ts';

const INK = '#3a1430';
const BLOCK = 'M-15-21H15q6 0 6 6V15q0 6-6 6H-15q-6 0-6-6V-15q0-6 6-6Z';
const STAR = star(0, 1.5, 20, 10.5);

export const propGradients: Art = [
  domed('shell', '#ffffff', '#fff0d6', '#e6b27e'),
  downward('thin-ice', '#7fd8ff', '#2f93e6'),
  downward('thick-ice', '#f4fdff', '#b4eaff', '#7fd2ff'),
  outward('radiance', '#ffffff', '#ffe873d0', '#ffb02000'),
  downward('gold', '#fff6a0', '#ffb012'),
];

export const eggArt: Art = [
  flat(oval(0, 17, 14, 4), '#12061f', 0.5),
  edged('M0-19C9-19 15-5 15 4A15 14.5 0 0 1-15 4C-15-5-9-19 0-19Z', 'url(#shell)', '#6b3410', 1.8),
  flat(
    'M-14.3 1l4.8-4 4.7 4L0-3l4.8 4 4.7-4 4.8 4v5l-4.8-4-4.7 4L0 2l-4.8 4-4.7-4-4.8 4Z',
    '#ff6fae',
  ),
  flat(oval(4, -10, 2.6) + oval(-6, 11, 2.4) + oval(5, 12, 3), '#2fc9b8'),
  gleam('M-8-8q1-4 4-6'),
];

/** The last layer is cracked and clear; two layers are a solid block with a cap of snow. */
export const iceArt = (layers: number): Art =>
  layers > 1
    ? [
        edged(BLOCK, 'url(#thick-ice)', '#ffffff', 2),
        flat('M-20 2L2-20H11L-20 11ZM-20 15L15-20H18L-20 18Z', '#fff', 0.45),
        line('M-17 17H15q2 0 2-2V-8', '#2f8fd6', 2, 0.5),
        flat('M-21-15q0-6 6-6H15q6 0 6 6l-3 7-3-7-5 1-3 5-3-6H-9l-3 9-4-8-3 4Z', '#fff'),
      ]
    : [
        edged(BLOCK, 'url(#thin-ice)', '#c9f3ff', 1.4),
        flat('M-20 2L2-20H11L-20 11Z', '#fff', 0.22),
        line('M20 6L14 10 12 16 6 20M14 10L10 7M-20-8l5-4 1-5 4-3M-15-12l4 2', '#fff', 1.2),
      ];

export const iceGoalArt: Art = place(
  [0, 0, 0.84],
  [edged(BLOCK, '#4fb8f0', '#14508f', 6), iceArt(2)],
);

export const starArt = (earned: boolean): Art =>
  earned
    ? [
        edged(STAR, 'url(#gold)', '#6b3410', 2.6),
        flat('M0 2L17-4.5 9 4.5 10.5 16 0 11Z', '#e8850a', 0.4),
        gleam('M-12-3.5L-5-5-1-12', 1.8),
      ]
    : edged(STAR, '#b9a3cf', INK, 2.6);

export const trophyArt: Art = [
  line('M-10-12h-7q0 13 10 13M10-12h7q0 13-10 13', '#6b3410', 5.5),
  line('M-10-12h-7q0 13 10 13M10-12h7q0 13-10 13', '#ffc21f', 2.2),
  edged('M-12-17H12Q13 3 3 6V11l7 3v5H-10V14l7-3V6Q-13 3-12-17Z', 'url(#gold)', '#6b3410', 2),
  flat(star(0, -7, 6.5, 3), '#c9760f'),
];

export const lockArt: Art = [
  line('M-7-2V-7a7 7 0 0 1 14 0V-2', INK, 7.5),
  line('M-7-2V-7a7 7 0 0 1 14 0V-2', '#d9cdea', 3.5),
  edged('M-10-3H10q3 0 3 3V13q0 3-3 3H-10q-3 0-3-3V0q0-3 3-3Z', 'url(#gold)', INK, 2),
  line('M0 4V9', INK, 4),
];

export const tickArt: Art = [
  edged(oval(0, 0, 18), '#0f7a35', '#ffffff', 3),
  line('M-8 1l5.5 5.5L8-6', '#fff', 5),
];
