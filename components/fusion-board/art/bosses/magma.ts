import { oval } from '../../../core/art/geometry.ts';
import { flat, line, part } from '../../../core/art/paint.ts';
import { place, type Art } from '../drawing.ts';
import { maw } from './face.ts';
import { evenLump, lump, pair, type Complexion, type Monster } from './monster.ts';

const BASALT = '#7d3f4a';
const CRUST = '#b8664f';
const LAVA = '#ff7a1c';
const HORN = '#ffe0b0';
const EMBER = '#ffe03d';

const complexion: Complexion = { skin: CRUST, brow: '#452536', power: EMBER };

const vein = (path: string): Art => [line(path, '#ff4f1c', 4.5), line(path, EMBER, 1.7)];

const flame: Art = [
  part(
    'M0 0C-20 0-24-14-18-28Q-15-20-10-21Q-12-36 2-46Q1-32 10-26Q15-28 16-34C27-18 20 0 0 0Z',
    LAVA,
  ),
  flat('M0-1C-11-1-13-9-10-14Q-7-11-5-13Q-5-22 0-27Q2-17 9-15C14-8 9-1 0-1Z', EMBER),
];

/** The great one carries a live volcano on each shoulder. */
const chimney: Art = [
  place([66, -48, 0.8, 16], flame),
  part(lump('56 -54, 78 -47, 84 4, 30 -8', -0.08), BASALT),
  part('M55-55Q68-56 79-47L79-36Q75-32 73-39L70-24Q65-20 65-28L63-42Q57-36 53-43Z', LAVA),
];

const arm = (great: boolean): Art => [
  part(lump('56 10, 80 12, 88 54, 62 56', 0.15), LAVA),
  great ? part('M72-4Q88-6 94-20Q99 2 84 14Z', HORN) : undefined,
  part(lump('42 -4, 62 -12, 82 0, 86 22, 66 30, 46 22', 0.08), CRUST),
  vein('M62-8l3 12-8 8M65 4l11 6'),
  part(lump('60 38, 84 33, 96 54, 93 78, 56 82, 50 58', 0.1), BASALT),
  vein('M82 38l-4 12 7 8M78 50l-12 2'),
  [82, 68, 54].map((x) => part(lump(`${x} 66, ${x + 12} 65, ${x + 12} 85, ${x} 86`, 0.22), CRUST)),
];

/** A golem of cooling lava, all shoulders and fists. */
export const magma: Monster = {
  complexion,
  palette: [BASALT, CRUST, LAVA, HORN],
  shoulder: [54, 8],
  wing: (great) => (great ? chimney : undefined),
  arm,
  body: () => [
    pair([
      part(lump('14 66, 42 64, 48 94, 10 94', 0.12), BASALT),
      [13, 24, 35].map((x) => part(`M${x} 96q5-16 11 0Z`, HORN)),
    ]),
    part(evenLump('0 -22, 44 -14, 58 18, 48 60, 26 78, 0 82', 0.08), BASALT),
    part(evenLump('0 18, 26 24, 31 48, 18 68, 0 73', 0.12), LAVA),
    flat(oval(0, 48, 18, 17), EMBER),
    flat(oval(0, 49, 9), '#fffbe0'),
    pair([
      vein('M31 46l10 4 4 -8M20 67l7 6'),
      part(lump('2 12, 42 4, 46 24, 28 38, 3 33', 0.08), CRUST),
    ]),
  ],
  head: (great, mood) => [
    place([0, -18, mood === 'defeated' ? 0.45 : great ? 1 : 0.8], flame),
    pair(
      great
        ? [
            part('M24-22Q44-24 38-58Q66-30 36-2Z', HORN),
            line('M37-25l10 5M41-35l8 1', '#c98a5c', 1.6),
          ]
        : part('M24-20Q38-22 40-38Q52-18 34-4Z', HORN),
    ),
    part(evenLump('0 -27, 24 -24, 37 -8, 38 20, 0 30', 0.08), CRUST),
    vein('M-3-24l5 7-4 6 2 5'),
    part(evenLump('0 14, 24 11, 41 12, 40 32, 24 46, 0 49', 0.06), BASALT),
    pair(line('M4 12l3-2', '#220a24', 2.5)),
    place([0, 21, 1.08], maw(complexion, mood)),
  ],
};
