import { html } from 'lit';
import { oval, star } from '../../../core/art/geometry.ts';
import { flat, line } from '../../../core/art/paint.ts';
import { downward, faded, mirror, outward, place, type Art } from '../drawing.ts';
import { band, CLOUD, endless, FLYER, foreground, horizon, scatter, specks } from './landscape.ts';

const DEEP = '#15306e';
const AURORA = 'M0 74C70 74 80 104 150 104S290 44 375 44V-40C290-40 220 20 150 20S70-10 0-10Z';

const sky: Art = [
  flat(band(-900, 1), '#14286e'),
  flat(band(0, 230), 'url(#polar-sky)'),
  flat(
    specks(70, (u, v, size) => star(u * 1100 - 360, v * 260 - 190, 1 + size * 2, 0.6, 4)),
    '#e6fbff',
    0.7,
  ),
  place([160, -70, 1.2, -3], endless(flat(AURORA, 'url(#rose-aurora)'))),
  endless(flat(AURORA, 'url(#aurora)')),
  flat(oval(255, 135, 160, 84), 'url(#snowlight)', 0.8),
  scatter(
    flat(CLOUD, 'url(#mist)'),
    [150, 124, 0.9],
    [30, 116, 1.1],
    [360, 120],
    [-150, 110, 1.4],
    [500, 104, 1.3],
  ),
  scatter(flat(FLYER, '#1d4796'), [160, 96, 0.9, -8], [176, 104, 0.6, -8]),
];

const range: Art = [
  flat(
    'M-1 146L28 112 50 132 84 100 122 142 148 124 186 152 300 150 340 108 376 138V230H-1Z',
    'url(#far-ice)',
  ),
  flat(
    'M28 112L32 136 26 160 66 150 50 132ZM84 100L90 126 82 158 122 142ZM340 108L344 134 336 160 376 138ZM148 124l3 30h35Z',
    '#3f78cf',
    0.4,
  ),
  flat(
    'M28 112L16 126 24 123 29 130 33 122 42 125ZM84 100L67 116 78 113 83 123 90 114 101 119ZM340 108L325 124 335 120 340 129 346 120 358 123Z',
    '#f4fdff',
  ),
];

const crystal: Art = [
  flat('M-6 0L-8-26 0-38 8-26 6 0Z', 'url(#crystal)'),
  flat('M0-38L8-26 6 0H1L2-25Z', '#2a7fe0', 0.55),
  line('M-4.5-24L-1-31M-4.5-19l1 9', '#fff', 1, 0.9),
];

const cluster = scatter(crystal, [-6, 0, 0.62, -28], [7, 0, 0.72, 24], [0, 1, 1, -3]);

/** The great peak, with a frozen fall that pours from the dragon's cave. */
const peak: Art = [
  flat(
    'M140 204L186 160 198 164 222 116 232 122 258 70 282 112 292 104 322 156 334 152 388 204V230H140Z',
    'url(#peak)',
  ),
  flat(
    'M258 70L282 112 292 104 322 156 334 152 388 204V220H284L292 176 270 140 274 122 260 100Z',
    '#1f4fb0',
    0.55,
  ),
  flat('M222 116L218 150 228 170 206 204 198 164ZM186 160l-4 40h-30Z', '#2f6fd0', 0.35),
  flat(
    'M258 70L232 122 222 116 208 144 220 136 226 146 236 132 244 136 250 116 258 122 262 102Z',
    '#fff',
  ),
  flat(
    'M258 70L282 112 292 104 310 135 298 129 294 140 284 126 276 130 270 114 258 122 262 102Z',
    '#b9dcff',
  ),
  flat(oval(254, 152, 36, 32), 'url(#frost-glow)'),
  flat('M240 158Q240 138 254 134Q268 138 268 158Z', '#173a8c'),
  flat('M245 150l6 2-4 2ZM263 150l-6 2 4 2Z', '#9ffcff'),
  flat('M242 143l3 5 2-8 3 5 3-7 3 7 3-6 3 8 3-5-2-6-9-4-10 5Z', '#e6fbff'),
  flat('M238 157H270Q274 176 284 206H222Q234 180 238 157Z', 'url(#frozen-fall)'),
  line('M245 160Q242 180 234 200M254 162V186M263 160Q266 178 272 198', '#fff', 1.5, 0.8),
  flat(star(258, 71, 9, 1.4, 4) + star(226, 176, 4, 0.9, 4) + star(300, 160, 4, 0.9, 4), '#fff'),
];

const pine: Art = [
  flat('M-2 2V-6H-15L-7-17H-11L-4-28H-7L0-42 7-28H4L11-17H7L15-6H2V2Z', '#17467f'),
  flat(
    'M0-42L6-30 1-32-3-29-6-30ZM-4-27L-10-18-4-20 0-17 3-21 9-19 4-27 0-25ZM-7-16L-13-8-6-10-1-7 4-11 12-9 7-16 0-14Z',
    '#e6f7ff',
  ),
];

const drifts: Art = [
  endless(flat('M-1 172Q60 150 130 172T240 190Q300 190 326 172T376 160V260H-1Z', 'url(#drift)')),
  endless(flat('M-1 196Q70 178 150 200T376 192V300H-1Z', 'url(#near-drift)')),
  scatter(
    pine,
    [358, 166, 1.15],
    [336, 174, 0.75],
    [8, 172, 0.9],
    [146, 180, 0.6],
    [-50, 166, 1.2],
    [-76, 166, 0.8],
    [410, 168],
    [436, 184, 0.7],
    [-230, 194, 1.1],
    [560, 190],
  ),
  scatter(cluster, [180, 190, 0.7], [306, 190, 0.6], [-140, 184, 0.9], [490, 196, 1.1]),
  flat(band(299, 1800), DEEP),
  flat(
    specks(110, (u, v, size) => oval(u * 1100 - 360, v * 300 - 80, 0.6 + size * 1.1)),
    '#fff',
    0.75,
  ),
];

const floe: Art = [
  flat('M-28 8L-18 24 2 30 22 20 27 6Z', '#1a66c2', 0.55),
  line('M-33 8Q-24 20 2 20T32 6', '#c9f8ff', 1.2, 0.7),
  flat('M-30 0L29-5 27 7 4 16-20 13-29 7Z', '#6cc0f5'),
  flat('M2 8L20 3 29-5 27 7 4 16Z', '#3f92e0'),
  flat('M-30 0L-20-11 8-13 29-5 20 3 2 8-18 6Z', 'url(#floe)'),
];

const shore: Art = [
  scatter(flat(oval(0, 0, 70, 36), 'url(#frost-glow)'), [60, 135], [310, 140]),
  scatter(
    floe,
    [34, 92, 1.1, -4],
    [108, 80, 0.7],
    [176, 94, 1.2],
    [262, 82, 0.8],
    [340, 98, 1.15],
    [20, 140, 0.55],
    [354, 144, 0.6],
    [62, 164],
    [190, 146, 0.9],
    [298, 168, 0.9],
  ),
  scatter(cluster, [28, 92, 0.7]),
  scatter(mirror(cluster), [346, 96, 0.8]),
  faded(0.8, line('M40 126h16M96 130h22M240 124h18M312 130h12M130 158h14', '#e6fbff', 1.4)),
];

export const scenery = html`${horizon(
  [
    downward('polar-sky', '#14286e', '#1c4ca3', '#3f94dc', '#b5e6f5', '#ffe6f0'),
    downward('aurora', '#5cffc000', '#5cffc010', '#5cffc070', '#b0ffe0b0'),
    downward('rose-aurora', '#d98aff00', '#d98aff10', '#e68aff70'),
    downward('mist', '#ffffffa0', '#ffffff00'),
    downward('far-ice', '#7fb5f0', '#c2e6fc', '#c2e6fc'),
    downward('peak', '#a8dcff', '#5ca8f0', '#3f7fdc'),
    downward('frozen-fall', '#f4ffff', '#7ff0ff', '#4fc0f5'),
    downward('crystal', '#f4ffff', '#5fe0ff'),
    downward('drift', '#ffffff', '#a8d0f7', '#5c94e0'),
    downward('near-drift', '#cfe8ff', '#4f86d6', '#22489a', DEEP),
    outward('snowlight', '#ffffff', '#ffffff50', '#ffffff00'),
    outward('frost-glow', '#8ffcffd0', '#8ffcff40', '#8ffcff00'),
  ],
  [sky, endless(range), peak, drifts],
)}${foreground(
  [
    downward('cold-sea', '#1a55b000', '#1a55b0a0', '#1c6fd0', '#2496e6', '#3fc4f0'),
    downward('floe', '#ffffff', '#d6f0ff'),
  ],
  [flat(band(0, 168), 'url(#cold-sea)'), endless(shore)],
)}`;
