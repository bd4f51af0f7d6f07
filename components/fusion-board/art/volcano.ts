import { oval, star, tube } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { downward, faded, mirror, outward, type Art } from './drawing.ts';
import {
  band,
  CLOUD,
  endless,
  FLYER,
  foreground,
  horizon,
  scatter,
  specks,
} from './worlds/landscape.ts';

const PALM =
  'M0 0Q2-20-4-36h3Q7-20 5 0ZM-3-36Q-16-44-26-30Q-14-37-3-34Q-18-34-18-18Q-12-30-2-33Q10-32 13-20Q16-36 0-36Q12-40 22-34Q14-48-2-38Q-6-50-18-46Q-8-44-3-36Z';
const LAVA_FLOW =
  'M240 104Q258 97 277 104L280 116Q276 122 273 113Q270 112 271 128C272 142 286 148 284 160Q281 152 272 146C262 138 266 122 261 118Q256 116 255 132C254 152 236 158 244 176L256 200H222C218 176 226 166 236 152C246 138 249 114 244 114Q240 122 235 118Z';

const sky: Art = [
  flat(band(-900, 1), '#35206e'),
  flat(band(0, 230), 'url(#dusk)'),
  flat(
    specks(70, (u, v, size) => star(u * 1100 - 360, v * 260 - 190, 1 + size * 2, 0.6, 4)),
    '#ffe9ff',
    0.6,
  ),
  flat(oval(250, 130, 170, 100), 'url(#daylight)', 0.7),
  flat('M250 150L-130-30H-10ZM250 150L106-30H169ZM250 150L500-30H640Z', 'url(#ray)'),
  scatter(
    flat(CLOUD, 'url(#cloud)'),
    [130, 84, 1.1],
    [40, 104, 1.2],
    [350, 112],
    [160, 112, 0.7],
    [-90, 80, 1.4],
    [-230, 108],
    [470, 78, 1.3],
    [600, 106],
  ),
  scatter(flat(FLYER, '#4a2070'), [150, 98, 1, -8], [166, 92, 0.7, -8], [178, 103, 0.6, -8]),
];

const range: Art = [
  flat(
    'M0 150L22 122 36 132 62 104 92 140 120 126 150 148 190 132 300 150 336 116 354 130 376 112V230H0Z',
    'url(#range)',
  ),
  flat('M62 104L68 128 60 150 92 140ZM336 116L334 140 354 130ZM120 126l2 22h28Z', '#7a3f8f', 0.35),
];

const volcano: Art = [
  faded(
    0.85,
    scatter(
      flat(oval(0, 0, 12, 10), 'url(#smoke)'),
      [320, 76, 1.3],
      [298, 78, 1.6],
      [276, 82, 1.5],
      [262, 90, 1.2],
      [250, 84, 0.8],
    ),
  ),
  flat(
    'M140 200C196 172 226 142 240 104Q258 98 277 104C290 142 322 172 384 196V230H140Z',
    'url(#cone)',
  ),
  flat('M266 104H277C290 142 322 172 384 196V215H300L304 176 284 156 286 142Z', '#351a52', 0.6),
  flat('M240 104C226 142 196 172 140 200L196 182 214 160 226 156Z', '#ff9a7a', 0.4),
  flat(
    tube('238 120 .3, 228 142 2, 212 160 .3') + tube('284 132 .3, 298 156 2, 322 176 .3'),
    '#ffab8a',
    0.4,
  ),
  flat(tube('256 142 .3, 258 162 3, 270 186 .3'), '#351a52', 0.45),
  flat(oval(258, 102, 50, 34), 'url(#heat)'),
  flat(oval(238, 176, 34, 26), 'url(#heat)', 0.6),
  flat(LAVA_FLOW, 'url(#lava-flow)'),
  line('M252 112C252 140 246 146 238 160S232 182 236 196', '#fff3a0', 1.8, 0.8),
  flat(
    specks(22, (u, v, size) => oval(205 + u * 110, 76 + v * v * 80, 0.6 + size * 1.5)),
    '#ffe873',
  ),
];

const palm = flat(PALM, '#35184f');

const foothills: Art = [
  endless(
    flat(
      'M-1 176Q60 150 130 172T230 184L262 192 300 186 318 168 342 164 352 146 376 150V231H-1Z',
      'url(#foothills)',
    ),
  ),
  scatter(
    palm,
    [356, 152, 0.9],
    [172, 182, 0.62],
    [-40, 168, 1],
    [440, 176, 0.8],
    [-200, 186, 0.7],
  ),
  scatter(mirror(palm), [334, 170, 0.62], [154, 180, 0.42], [-62, 168, 0.66], [400, 152, 0.6]),
  flat(band(230, 900), '#2c1345'),
];

export const vista = horizon(
  [
    downward('dusk', '#35206e', '#6b3080', '#b84c85', '#f98a74', '#ffcb80'),
    downward('ray', '#ffe9c000', '#ffe9c030'),
    downward('cloud', '#ffc0b8b0', '#ffc0b810'),
    downward('range', '#a85a9e', '#f59a8c', '#f59a8c'),
    downward('smoke', '#6b3580', '#ff9a7a'),
    downward('cone', '#5c2a62', '#8a3a6e'),
    downward('lava-flow', '#fff07a', '#ff9a1c', '#ff4f2a'),
    downward('foothills', '#5a2a6b', '#2c1345'),
    outward('daylight', '#ffe9a0', '#ffe9a050', '#ffe9a000'),
    outward('heat', '#ffb020', '#ffb02050', '#ffb02000'),
  ],
  [sky, endless(range), volcano, foothills],
);

const rock: Art = [
  flat('M-30 0L-20-13 8-15 29-5 26 10 4 17-22 13Z', '#2c1345'),
  line('M26 10L4 17-22 13', '#ffd84d', 1.6),
  flat('M-30 0L-20-13 8-15 29-5 20 4 2 9-18 7Z', 'url(#rock)'),
];

const shore: Art = [
  scatter(flat(oval(0, 0, 70, 40), 'url(#molten)'), [60, 130], [310, 140]),
  scatter(
    rock,
    [36, 86, 1.1, -12],
    [104, 76, 0.8],
    [170, 90, 1.3, -6],
    [256, 78, 0.9, 3],
    [336, 88, 1.2, -8],
    [22, 134, 0.6, -6],
    [352, 138, 0.7, 7],
    [54, 168, 1, -4],
    [190, 142, 0.9, 4],
    [300, 174, 0.9, 9],
  ),
  line(oval(48, 118, 3) + oval(338, 118, 2.5) + oval(110, 142, 2), '#fff6b8', 1.2),
];

/** The lake of lava along the bottom. */
export const lake = foreground(
  [
    downward('lake', '#a8202a00', '#a8202a80', '#c8322a', '#ff6a1c', '#ff9423', '#ffb52a'),
    downward('rock', '#3f1c58', '#6e3568'),
    outward('molten', '#fff07ad0', '#fff07a40', '#fff07a00'),
  ],
  [flat(band(0, 168), 'url(#lake)'), endless(shore)],
);
