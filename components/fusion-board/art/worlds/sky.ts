import { html } from 'lit';
import { oval, star } from '../../../core/art/geometry.ts';
import { flat, line } from '../../../core/art/paint.ts';
import { downward, faded, mirror, outward, place, type Art } from '../drawing.ts';
import { band, CLOUD, endless, FLYER, foreground, horizon, scatter, specks } from './landscape.ts';

const DEEP = '#1c1458';
const LAMPLIGHT = '#ffe27a';
const BILLOWS =
  'M-1 0Q14-16 36-6Q50-28 78-14Q96-22 110-4Q132-14 146 2Q168-16 192-2Q212-10 224 4Q244-12 266-4Q282-26 310-14Q328-20 340-6Q360-14 376 0V110H-1Z';

const moon: Art = [
  flat(oval(0, 0, 110), 'url(#moonlight)'),
  flat(oval(0, 0, 42), 'url(#moon)'),
  flat(
    oval(-22, -12, 7) + oval(20, -20, 5) + oval(27, 6, 7) + oval(-27, 10, 3.5) + oval(-6, -30, 3),
    '#d9b8e6',
    0.5,
  ),
];

const night: Art = [
  flat(band(-900, 1), '#0f0c40'),
  flat(band(0, 230), 'url(#night)'),
  scatter(
    flat(oval(0, 0, 200, 50), 'url(#nebula)'),
    [60, 50, 1, -18],
    [-260, -10, 1.4, 12],
    [500, 0, 1.2, -24],
  ),
  flat(
    specks(170, (u, v, size) => oval(u * 1300 - 500, v * 340 - 190, 0.4 + size * 0.7)),
    '#fff',
    0.8,
  ),
  flat(
    specks(36, (u, v, size) => star(u * 1200 - 430, v * 300 - 170, 2 + size * 3, 0.8, 4)),
    '#fff3c2',
  ),
  scatter(
    [flat('M0-1L54-20 1 1Z', '#fff', 0.45), flat(star(0, 0, 4, 1.2, 4), '#fff')],
    [138, 92],
    [-150, 10, 1.3],
  ),
  place([252, 106], moon),
  scatter(
    flat(CLOUD, 'url(#night-cloud)'),
    [340, 112, 0.9],
    [196, 132, 0.8],
    [30, 110],
    [-170, 90, 1.4],
    [520, 96, 1.3],
  ),
  scatter(flat(FLYER, '#2a1c6e'), [226, 88, 0.8, -8], [282, 92, 0.6, 6]),
];

/** Its lawn is at height 0, about 100 units wide. */
const island: Art = [
  flat('M-48 0L-40 16-30 18-22 34-12 32 0 54 12 34 22 36 30 18 40 16 48 0Z', 'url(#crag)'),
  flat('M6 0L10 18 0 54 12 34 22 36 30 18 40 16 48 0ZM-26 4L-22 34-16 14Z', '#1f1456', 0.5),
  flat('M-14 20l3-5 3 5-3 7ZM20 16l2-4 3 4-3 6Z', '#7ffcff'),
  line('M-38 6q-3 12 0 20M34 6q3 8 0 18', '#2fb89a', 1.3),
  flat(
    'M-51 0Q-48-7 0-7T51 0Q50 7 42 5Q36 12 28 6Q18 11 10 7Q0 13-10 7Q-20 11-28 6Q-38 11-43 5Q-50 6-51 0Z',
    '#1f9a8f',
  ),
  flat(oval(0, -2, 48, 5), '#5fe6b8'),
];

const tree: Art = [
  flat('M-2 0Q0-8-2-16H2Q1-8 3 0Z', '#3a1f66'),
  flat(oval(-7, -18, 8, 6) + oval(7, -19, 8, 6) + oval(0, -24, 9, 7), '#d95cc9'),
  flat(oval(-2, -26, 6, 4) + oval(-9, -20, 4, 2.5) + oval(8, -21, 4, 2.5), '#ffa8e6'),
];

const tower: Art = [
  flat('M-6 0V-24H6V0Z', '#8f7fe0'),
  flat('M2 0V-24H6V0Z', '#5a48b0'),
  flat('M-9-23Q-2-30 0-42Q2-30 9-23Z', '#6a2fb8'),
  flat('M-2.5-12v-5a2 2 0 0 1 4 0v5Z', LAMPLIGHT),
  flat('M0-42v-6l7 2-6 2Z', '#ff6fae'),
];

const citadel: Art = [
  island,
  flat('M-22-2V-16h4v3h4v-3H14v3h4v-3h4V-2Z', '#6f5cc9'),
  scatter(tower, [-20, -1, 0.78], [20, -1, 0.86], [0, -2, 1.2]),
  flat('M-4-1v-6a4 4 0 0 1 8 0v6Z', LAMPLIGHT),
  place([38, -2, 0.6], tree),
  flat('M-36-3h9q-4 4-4 14V70h-9V11q0-10 4-14Z', 'url(#cascade)'),
  line('M-37 10V34M-34 20V48', '#fff', 0.8, 0.7),
];

const grove: Art = [island, scatter(tree, [-14, -2, 1.3], [18, -2, 0.9])];
const outpost: Art = [island, place([-8, -2, 1.2], tower), place([22, -2, 0.9], tree)];

const archipelago: Art = [
  faded(
    0.55,
    scatter(
      grove,
      [186, 104, 0.2],
      [18, 128, 0.3],
      [-250, 60, 0.4],
      [430, 60, 0.3],
      [-90, 40, 0.25],
    ),
  ),
  endless(place([0, 174], flat(BILLOWS, 'url(#far-billows)'))),
  line('M166 143Q186 154 204 138M166 139Q186 149 204 134', '#c9a8f0', 1),
  scatter(grove, [150, 144, 0.38], [344, 136, 0.4], [-290, 130, 0.9], [600, 110, 0.8]),
  scatter(outpost, [-70, 112, 0.75], [460, 128, 0.6]),
  place([252, 138], citadel),
  endless(place([0, 200], flat(BILLOWS, 'url(#near-billows)'))),
  flat(band(309, 1800), DEEP),
  place([74, 170, 1.15], island),
];

const lantern: Art = [
  flat(oval(0, 0, 14), 'url(#lantern-light)'),
  flat('M-3 5L-4.5-3Q0-8 4.5-3L3 5Z', '#ffb347'),
  flat(oval(0, 2.5, 2), '#fff6c2'),
];

/** Each row is repeated by itself, or one strip's far row would overlap its neighbour's near one. */
const cloudRows: Art[] = [
  place([0, 78], flat(BILLOWS, 'url(#dim-billows)')),
  scatter(mirror(grove), [30, 92, 0.46], [342, 100, 0.4]),
  place([375, 122], mirror(flat(BILLOWS, 'url(#low-billows)'))),
  place([0, 156], flat(BILLOWS, 'url(#far-billows)')),
  scatter(lantern, [72, 62, 0.8], [14, 132], [130, 98], [250, 70, 0.7], [310, 84, 0.8], [362, 134]),
];

export const scenery = html`${horizon(
  [
    downward('night', '#0f0c40', '#221a70', '#45309e', '#8a52c2', '#e68ad0'),
    downward('moon', '#fffdf0', '#ffe2c9'),
    downward('night-cloud', '#c9b0ff90', '#c9b0ff00'),
    downward('crag', '#7a56b8', '#35207a'),
    downward('cascade', '#c9fcff', '#7fdcffc0', '#7fdcff00'),
    downward('far-billows', '#e0bff7', '#8a66d6', '#5a3fb0', '#5a3fb0'),
    downward('near-billows', '#9a7fe6', '#4a35a3', '#2a1d75', DEEP),
    outward('moonlight', '#fff0e0', '#e6c2ff60', '#e6c2ff00'),
    outward('nebula', '#4fc9ff50', '#c25cff28', '#c25cff00'),
  ],
  [night, archipelago],
)}${foreground(
  [
    downward('haze', '#4a35a300', '#4a35a3', '#7a52c9'),
    downward('dim-billows', '#7358c4', '#4f38a8', '#4a35a3'),
    downward('low-billows', '#a085e8', '#6a4cc4', '#4a35a3'),
    outward('lantern-light', '#ffd76ac0', '#ffd76a30', '#ffd76a00'),
  ],
  [flat(band(0, 168), 'url(#haze)'), cloudRows.map(endless)],
)}`;
