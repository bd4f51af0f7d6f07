import { oval } from '../../../core/art/geometry.ts';
import { flat, line } from '../../../core/art/paint.ts';
import { edged, mirror, place, type Art } from '../drawing.ts';
import { pair, type BossMood, type Complexion } from './monster.ts';

const DARK = '#220a24';
const THROAT = '#4a0c2c';
const IVORY = '#fff8e6';
const GLARE = 'M5 1L27-8Q31 9 17 9Q8 9 5 1Z';

/** How far the inner end of a brow is raised, in degrees. */
const BROW_TILT: Record<BossMood, number> = { calm: 0, winding: -9, hurt: 34, defeated: 44 };

function eye({ power }: Complexion, mood: BossMood, glance: number): Art {
  switch (mood) {
    case 'calm':
      return [
        edged(GLARE, power, DARK, 2),
        flat(oval(17 + glance, 2, 3.2, 5.6), DARK),
        flat(oval(15.5 + glance, 0, 1.5), '#fff'),
      ];
    case 'winding':
      return [
        line(GLARE, power, 6, 0.7),
        edged(GLARE, '#fff', DARK, 2),
        flat(oval(16, 2.5, 2.4), '#f8402a'),
      ];
    case 'hurt':
      return [edged(oval(17, 2, 10, 8), IVORY, DARK, 2), flat(oval(14, 2, 2), DARK)];
    case 'defeated':
      return [
        edged(oval(17, 2, 9), IVORY, DARK, 2),
        line('M17 2a1.5 1.5 0 0 1 3 0a3.5 3.5 0 0 1-7 0a5 5 0 0 1 8-4', DARK, 1.6),
      ];
  }
}

const brows = ({ brow }: Complexion, mood: BossMood): Art =>
  pair(
    place(
      BROW_TILT[mood] > 0 ? [20, -11, 0.8, BROW_TILT[mood]] : [17, -6, 1, BROW_TILT[mood]],
      edged('M-15 7L-13-1 8-11 18-10 14-3Z', brow, DARK, 2),
    ),
  );

/** Both eyes look to the left, where the player's dragon stands. */
export const eyes = (complexion: Complexion, mood: BossMood): Art => [
  eye(complexion, mood, -2.5),
  mirror(eye(complexion, mood, 2.5)),
  brows(complexion, mood),
];

/** Laid over calm eyes for an instant, to blink. */
export const eyelids = (complexion: Complexion): Art => [
  pair(edged(GLARE, complexion.skin, DARK, 2.2)),
  brows(complexion, 'calm'),
];

const tooth = (path: string): Art => edged(path, IVORY, DARK, 1.5);

/** A mouth about 50 units wide, hanging from 0,0. */
export function maw({ power }: Complexion, mood: BossMood): Art {
  switch (mood) {
    case 'calm':
      return [
        edged('M-25-3Q0 5 25-3Q21 14 0 14T-25-3Z', THROAT, DARK, 2),
        flat(oval(0, 10, 11, 3), power),
        pair([tooth('M1 1L5 7 9 .5Z'), tooth('M12 12Q14 2 21-7Q25 4 20 9Z')]),
      ];
    case 'winding':
      return [
        edged('M-24-2Q0-7 24-2Q27 26 0 26T-24-2Z', THROAT, DARK, 2),
        flat(oval(0, 13, 14, 11), power),
        flat(oval(0, 14, 8, 6.5), '#fff'),
        pair([tooth('M1-4L5 3 9-4Z'), tooth('M11-4L17 8 21-2.5Z'), tooth('M10 24L17 13 19 20Z')]),
      ];
    case 'hurt':
      return [
        edged('M-22 2Q0-4 22 2Q27 9 21 15Q0 9-21 15Q-27 9-22 2Z', IVORY, DARK, 2),
        line('M-23 8l8-3 7 4 8-5 8 5 7-4 8 3', DARK, 1.5),
      ];
    case 'defeated':
      return [
        edged('M-18 10Q-10-1 0 2T18 10Q0 14-18 10Z', THROAT, DARK, 2),
        edged('M0 8H12Q15 23 7 23T0 8Z', '#ff7f96', DARK, 1.6),
        tooth('M-15 11L-14 0-8 11Z'),
      ];
  }
}
