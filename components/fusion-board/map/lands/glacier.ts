import { oval, star, tube } from '../../../core/art/geometry.ts';
import { halo, sparkle, wash } from '../../../core/art/light.ts';
import { flat, line, part } from '../../../core/art/paint.ts';
import { edged, place, type Art } from '../../art/drawing.ts';
import type { Land } from './land.ts';
import {
  band,
  boulder,
  crystals,
  nest,
  pool,
  several,
  shadow,
  strewn,
  terrace,
  times,
} from './terrain.ts';

const [SNOW, ICE, DEEP_ICE, PINE] = ['#f2fbff', '#9fe2ff', '#4fa8f0', '#178a7a'] as const;
const [WOOD, SLATE, SCARF, NAVY] = ['#a8602e', '#7f8fc4', '#f8402a', '#26356e'] as const;
const [EDGE, LAMP] = ['#3f74b8', '#ffe14d'] as const;

const snowy = (path: string): Art => part(path, SNOW, EDGE);

const pine: Art = [
  shadow(26),
  part('M-4 1V-14H4V1Z', WOOD),
  several(
    [part('M0-40L28 0Q0 9-28 0Z', PINE), flat('M0-39L20-11Q13-6 9-12Q2-3-4-12Q-13-5-20-11Z', SNOW)],
    [0, -12],
    [0, -34, 0.78],
    [0, -54, 0.56],
  ),
];

const igloo: Art = [
  shadow(58),
  snowy('M-50 0C-52-70 52-70 50 0Q0 12-50 0Z'),
  line(
    'M-46-18Q0-6 46-18M-34-38Q0-28 34-38M-12-50l-4 16M14-50l4 16M0-32v19M30-34l5 18M20-12V4',
    EDGE,
    1.5,
    0.6,
  ),
  snowy('M-42 8V-10a19 19 0 0 1 38 0V8Z'),
  edged('M-34 8V-8a11 11 0 0 1 22 0V8Z', '#ffb63d', NAVY, 2),
];

const penguin: Art = [
  shadow(14),
  part('M-11-3Q-14-10-18-10-13-20-10-24C-10-40 10-40 10-24Q13-20 18-10 14-10 11-3 0 4-11-3Z', NAVY),
  flat(oval(0, -11, 8, 10) + oval(-3.5, -26, 4) + oval(3.5, -26, 4), SNOW),
  flat(oval(-3.5, -27, 1.4) + oval(3.5, -27, 1.4), NAVY),
  flat(`M-3-24H3L0-19Z${oval(-6, 0, 5, 2)}${oval(6, 0, 5, 2)}`, '#ff9a1f'),
];

const snowman: Art = [
  shadow(24),
  line('M-14-28L-32-40M14-28L32-38', '#6b3410', 3),
  snowy(oval(0, -17, 20, 18)),
  snowy(oval(0, -44, 14)),
  part('M-14-35Q0-28 14-35V-29L11-14 4-16 6-26Q-6-25-14-29Z', SCARF),
  part('M-16-53V-57H-9V-72H9V-57H16V-53Z', NAVY),
  flat(oval(-5, -47, 1.8) + oval(5, -47, 1.8) + oval(-2, -18, 2) + oval(-2, -10, 2), NAVY),
  flat('M0-45L-14-40 0-39Z', '#ff7a1a'),
];

const cabin: Art = [
  halo(oval(0, -10, 90, 50), LAMP, 0.5),
  part('M20-60V-96H34V-50Z', SLATE),
  flat(oval(30, -108, 7) + oval(40, -122, 10), '#ffffff', 0.8),
  part('M-44 0V-44L0-82 44-44V0Z', WOOD),
  line(
    times(4, (i) => `M-43 ${-9 - i * 11}H43`),
    '#5a2c14',
    1.5,
  ),
  snowy('M0-96L58-46Q58-32 46-38L0-74-46-38Q-58-32-58-46Z'),
  part('M-30 0V-24a10 10 0 0 1 20 0V0Z', SCARF),
  edged(`M6-34H30V-13H6Z${oval(0, -54, 7)}`, LAMP, '#5a2c14', 2.5),
  line('M18-34V-13M6-23H30', '#5a2c14', 2),
];

const frozenMammoth: Art = [
  shadow(70),
  part('M-26-8V-30C-54-34-50-78-22-78 0-96 46-78 44-40V-8H28V-24H-8V-8Z', WOOD),
  part(tube('-38 -50 8, -48 -30 6, -42 -14 4'), WOOD),
  part('M-18-68Q4-70-2-44-18-38-18-68Z', WOOD),
  part('M-30-44Q-40-26-58-44-48-14-24-38Z', SNOW),
  flat(oval(-31, -59, 2.6), NAVY),
  edged('M-64 0L-68-78-44-104H40L62-82 60 0Q0 10-64 0Z', '#9fe2ff8c', EDGE, 2.5),
  flat('M-64-30L-6-102H14L-63-8ZM10 2L60-60V-46L22 2Z', '#ffffff', 0.4),
  snowy('M-69-78L-45-107H41L64-82 52-84 47-70 40-88H8L2-76-5-89-40-86-46-72-52-84Z'),
];

const cave: Art = [
  shadow(86),
  part('M-82 0L-66-58-40-76-22-116 8-92 30-108 62-60 82 0Q0 12-82 0Z', DEEP_ICE),
  flat('M-22-114L-14-70-40-74ZM30-106L28-66 8-90ZM-66-56L-52-10-79-2Z', '#ffffff', 0.45),
  edged('M-38 5C-42-76 42-76 38 5Z', '#141c52', NAVY, 2),
  flat('M-31-36L-24-20-18-46-10-30-3-52 5-34 12-50 20-26 29-40Q0-74-31-36Z', ICE),
  flat('M-17-16l12 4q-10 6-12-4ZM17-16L5-12q10 6 12-4Z', LAMP),
];

const tower: Art = [
  part('M-19 0V-84H19V0Z', ICE, EDGE),
  part('M-26-82L0-144 26-82Q0-74-26-82Z', DEEP_ICE),
  flat('M0-140L-22-84-8-81Z', '#ffffff', 0.5),
  edged('M-6-44V-58a6 6 0 0 1 12 0V-44Z', LAMP, EDGE, 2),
];

const castle: Art = [
  halo(oval(0, -110, 220, 160), '#b8f6ff', 0.7),
  several(tower, [-52, -40, 1.1], [52, -40, 1.1], [0, -56, 1.35]),
  part(`M-112 0V-70${times(7, () => 'v-12h16v12h16')}V0Z`, ICE, EDGE),
  several(tower, [-118, 4], [118, 4]),
  edged('M-30 0V-34Q-30-58 0-68 30-58 30-34V0Z', '#26357e', SNOW, 5),
  several(snowy('M-50 8Q-34-16-12-8 10-24 28-6 44-6 50 8Q0 18-50 8Z'), [-94, 2], [94, 2]),
  sparkle(0, -252, 14),
];

const peak: Art = [
  flat('M-170 0L0-190 170 0Z', '#5f7fd0'),
  flat('M0-190L170 0H30L-14-90Z', '#3f56a8'),
  flat('M0-190L62-120 34-130 18-104-4-132-32-108-38-130-62-120Z', '#e3f4ff'),
];

const floe: Art = [
  edged('M-42-4V6L-16 16 26 14 44 2V-8Z', DEEP_ICE, NAVY, 2),
  snowy('M-42-4L-24-18 22-20 44-8 26 5-16 7Z'),
];

const aurora = (name: string, colour: string): Art =>
  wash(
    name,
    `M-1100 0${times(6, () => 'q92-60 184 0t184 0')}v90${times(6, () => 'q-92 60-184 0t-184 0')}Z`,
    [0.1, colour, 0],
    [0.7, colour, 0.5],
    [1, colour, 0.1],
  );

const drift = (x: number, y: number, size: number): string =>
  `M${x} ${y}q${size > 0.5 ? '9-6 18' : '4-4 9'} 0`;
const flake = (x: number, y: number): string => `M${x - 4} ${y}h8m-6-3.5l4 7m0-7l-4 7`;
const rock: Art = [boulder(SLATE), flat('M-19-17L-7-29 10-26 17-15Q8-11 3-17-8-9-19-17Z', SNOW)];
const [shards, amethyst] = [crystals('#6fd0ff'), crystals('#c08cff')];

/** From a sea of floes through pine woods and blue ice to the castle under the aurora. */
export const glacier: Land = {
  palette: [SNOW, ICE, DEEP_ICE, PINE, WOOD, SLATE, SCARF],
  margins: ['#101a56', '#1a48a8'],
  summit: castle,
  road: { edge: '#2f5aa8', bed: '#d6ecff' },
  backdrop: () => [
    wash('polar', band(0, 380), [0, '#101a56'], [0.55, '#27509e'], [0.9, '#7fd8e8']),
    flat(
      strewn(90, { top: 0, foot: 220 }, (x, y, size) => star(x, y, 2 + size * 2, 0.8, 4)),
      '#ffffff',
      0.8,
    ),
    place([-90, 40], aurora('violet', '#c08cff')),
    place([0, 90], aurora('green', '#5fffc0')),
    several(
      peak,
      [-170, 340],
      [190, 340, 0.9],
      [-400, 340, 1.2],
      [420, 340, 1.1],
      [-660, 340],
      [680, 340, 1.3],
    ),
  ],
  regions: [
    {
      ground: terrace({ soil: ['#cfe9ff', '#f7fdff'], cliff: '#7fd0f8', mark: drift }),
      landmark: [
        several(pine, [88, -100], [40, -112, 0.7]),
        place([26, -46], igloo),
        place([-44, -4], snowman),
        place([26, 72, 0.85], pool('#2f93e6', ICE, '#d6fbff')),
        several(penguin, [80, 30], [-26, 110, 1.1], [4, 122, 0.75]),
        place([76, 122], rock),
      ],
      props: [pine, rock, penguin, igloo, pine],
    },
    {
      ground: terrace({
        soil: ['#b8d8fa', '#eef9ff'],
        cliff: SLATE,
        stream: ['#3fa8f0', '#ffffff'],
        mark: drift,
      }),
      landmark: [
        several(pine, [30, -112, 0.9], [84, -84, 1.2], [-34, -64]),
        place([22, 0, 1.1], cabin),
        place([-14, 82, 0.9], snowman),
        several(pine, [84, 92, 1.1], [46, 138]),
      ],
      props: [pine, pine, rock, pine, cabin],
    },
    {
      ground: terrace({ soil: ['#7fc4f4', '#c6efff'], cliff: DEEP_ICE, mark: flake }),
      landmark: [
        several(shards, [80, -110, 1.5], [20, -122]),
        place([16, 14, 1.1], frozenMammoth),
        place([34, 96, 0.75], pool('#b8f0ff', DEEP_ICE, '#ffffff')),
        place([40, 104, 1, 14], penguin),
        place([90, 140], amethyst),
      ],
      props: [shards, rock, amethyst, pine, shards],
    },
    {
      ground: terrace({
        soil: ['#6f86dc', '#a8d0fa'],
        cliff: '#4a62c4',
        stream: ['#5fffe0', '#ffffff'],
        mark: flake,
      }),
      landmark: [
        place([70, -112, 1.2], amethyst),
        place([20, -10], cave),
        several(shards, [-50, 14, 0.8], [88, 24]),
        place([14, 96], nest(ICE, '#2f6fd6')),
        place([76, 140, 1.3], amethyst),
      ],
      props: [amethyst, shards, rock, place([0, 0, 0.7], tower), shards],
    },
  ],
  shore: [
    wash('sea', band(-190, 0), [0.3, '#3fa8f0'], [1, '#1a48a8']),
    line(
      strewn(44, { top: -70, foot: -8 }, (x, y) => `M${x} ${y}h16`),
      '#ffffff',
      2,
      0.45,
    ),
    several(
      floe,
      [-136, -44],
      [140, -36, 0.8],
      [-330, -34, 1.2],
      [310, -50],
      [520, -30, 1.2],
      [-540, -48],
    ),
    several(penguin, [-140, -48], [312, -54]),
  ],
};
