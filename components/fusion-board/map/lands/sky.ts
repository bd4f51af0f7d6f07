import { oval, star, tube } from '../../../core/art/geometry.ts';
import { halo, sparkle, wash } from '../../../core/art/light.ts';
import { flat, line, part } from '../../../core/art/paint.ts';
import { edged, faded, place, type Art } from '../../art/drawing.ts';
import type { Bend } from '../route.ts';
import type { Land } from './land.ts';
import { band, bush, crystals, nest, pillar, several, shadow, strewn } from './terrain.ts';

const [TURF, ROCK, MARBLE, BLOSSOM] = ['#3fd0a8', '#6a4fb0', '#e9e2ff', '#ff8ad0'] as const;
const [WOOD, ROOF, GOLD, LAMP] = ['#a8683e', '#4f6ff0', '#ffc21f', '#ffe873'] as const;

const island: Art = [
  part('M-80 2L-64 36-46 42-30 74-14 64 2 104 20 66 36 72 50 38 66 32 80 2Z', ROCK),
  flat('M-46 42L-40 14-30 72ZM2 102L8 20 20 66ZM50 38L46 14 66 32Z', '#21145a', 0.35),
  part(
    'M-84 0C-84-32 84-32 84 0Q82 16 66 13 56 26 40 18 24 30 6 21-12 31-28 19-46 26-58 14-82 18-84 0Z',
    TURF,
  ),
  flat(oval(-4, -4, 62, 13), '#c6ffe0', 0.3),
];

const afloat = (scale: number, ...art: Art[]): Art => [place([0, 0, scale], island, 2), art];

const cloud = flat('M-70 0Q-74-18-50-18-46-40-20-32-4-56 20-34 46-42 50-18 76-20 72 0Z', '#b9a8ff');

const blossom: Art = [
  halo(oval(0, -52, 62), BLOSSOM, 0.5),
  part('M-9 1Q0-14-6-36H6Q4-12 11 1Z', WOOD),
  part('M-26-30C-48-34-42-62-24-60-20-84 16-86 22-62 44-64 46-32 26-30Q0-20-26-30Z', BLOSSOM),
  flat(star(-20, -46, 4, 2) + star(4, -62, 4, 2) + star(18, -42, 4, 2), '#ffffff'),
];

const sail = part('M-2 0V-52H14V-14H2V0Z', MARBLE);
const windmill: Art = [
  shadow(32),
  part('M-26 0L-17-66H17L26 0Q0 7-26 0Z', MARBLE),
  part('M-23-64Q-14-92 0-96 14-92 23-64Z', ROOF),
  edged('M-7 3V-13a7 7 0 0 1 14 0V3Z', LAMP, '#3a2470', 2),
  several(sail, [0, -66, 1, 35], [0, -66, 1, 125], [0, -66, 1, 215], [0, -66, 1, 305]),
  part(oval(0, -66, 5), GOLD),
];

const observatory: Art = [
  shadow(48),
  place([8, -66, 1, 48], [part('M-6 0L-9-58H9L6 0Z', GOLD), part('M-12-56V-66H12V-56Z', MARBLE)]),
  part('M-38-40C-38-94 38-94 38-40Z', ROOF),
  flat(star(-14, -58, 7, 3) + star(8, -52, 4, 2), LAMP),
  part('M-40 0V-42H40V0Q0 9-40 0Z', MARBLE),
  edged('M-9 4V-18a9 9 0 0 1 18 0V4ZM-30-14V-28H-20V-14ZM20-14V-28H30V-14Z', LAMP, '#3a2470', 2),
];

const balloon: Art = [
  line('M-12-26L-7-8M12-26L7-8', MARBLE, 1.5),
  part('M-12-26C-62-70-26-98 0-98S62-70 12-26Z', BLOSSOM),
  part('M-5-26C-26-70-12-98 0-98S26-70 5-26Z', GOLD),
  part('M-10-10H10L8 4H-8Z', WOOD),
];

const lantern: Art = [
  halo(oval(0, -12, 34), LAMP, 0.7),
  edged('M-6 0L-10-20Q0-28 10-20L6 0Z', LAMP, '#e8850a', 2),
];

const waterfall: Art = [
  flat(oval(0, -4, 30, 9), '#8fe8ff'),
  wash(
    'fall',
    'M-13-2H13Q17 20 16 150H-16Q-17 20-13-2Z',
    [0, '#8fe8ff'],
    [0.6, '#8fe8ff', 0.7],
    [1, '#8fe8ff', 0],
  ),
  line('M-6 10V44M6 26V70M-3 66V96', '#ffffff', 2, 0.7),
];

const column = pillar(MARBLE);
const portal: Art = [
  halo(oval(0, -52, 80), '#7fe8ff', 0.8),
  edged(oval(0, -50, 32, 42), '#3a2ab0', '#7fe8ff', 4),
  line('M0-50q8-8 10 4t-16 12-12-26 32-12', '#c6f6ff', 3),
  part(tube('-38 -4 7, -38 -62 7, -20 -92 7, 0 -98 8, 20 -92 7, 38 -62 7, 38 -4 7'), MARBLE),
  edged(star(0, -100, 12, 6, 4), GOLD, '#6b3410', 2),
];

const bolt = edged('M0 0L-16 36H-4L-14 72 16 26H3L14 0Z', LAMP, '#ffffff', 1.5);
const thunder: Art = [
  place([0, -8, 0.7], bolt),
  flat('M-44 0Q-52-20-28-22-20-44 4-32 30-42 32-20 54-18 44 0Z', '#4a3f9e'),
];

const temple: Art = [
  halo(oval(0, -70, 170, 120), '#7fe8ff', 0.5),
  flat('M-76-14V-90H76V-14Z', '#2a1c78'),
  several(column, [-72, -12, 1.25], [-32, -12, 1.25], [32, -12, 1.25], [72, -12, 1.25]),
  part('M-104 2V-14H104V2Z', MARBLE),
  part('M-104-92L0-146 104-92Z', ROOF),
  part('M-106-84V-96H106V-84Z', GOLD),
  place([0, -134, 0.48], bolt),
];

const moon: Art = [
  halo(oval(0, 0, 130), '#fff6c8', 0.6),
  flat(oval(0, 0, 54), '#fff6d6'),
  flat(oval(-18, -14, 11) + oval(20, 12, 14) + oval(-12, 26, 6) + oval(16, -28, 5), '#e9d8a8'),
];

const night = (bend: Bend): Art => [
  flat(
    strewn(150, bend, (x, y, size) => star(x, y, 1.5 + size * 4, 1, 4)),
    '#fff6d6',
    0.8,
  ),
  faded(
    0.2,
    several(
      cloud,
      [bend.side * -130, bend.foot - 30, 1.5],
      [bend.side * 150, bend.top + 70, 1.2],
      [-420, bend.foot - 150, 2],
      [460, bend.top + 190, 1.8],
    ),
  ),
  line(`M${bend.side * -170} ${bend.top + 10}l34 20 30-12 22 26`, '#c6d8ff', 1, 0.5),
  sparkle(bend.side * -136, bend.top + 30, 7),
];

const [gems, shrub] = [crystals('#7fe8ff'), bush('#2fa8a0', LAMP)];
const [grove, mine, ruin] = [
  afloat(0.5, place([0, 0, 0.7], blossom)),
  afloat(0.4, gems),
  afloat(0.4, column),
];

/** Islands adrift in the night, from a sea of clouds up to the temple in the storm. */
export const sky: Land = {
  palette: [TURF, ROCK, MARBLE, BLOSSOM, WOOD, ROOF, GOLD],
  margins: ['#0b0c3a', '#b79ef4'],
  summit: place([0, -30, 0.9], afloat(1.7, temple)),
  road: { edge: '#2a1c78', bed: '#b9a8ff' },
  backdrop: ({ height }) => [
    wash(
      'night',
      band(0, height),
      [0, '#0b0c3a'],
      [0.45, '#22207a'],
      [0.8, '#4a2c9e'],
      [1, '#b058b8'],
    ),
    night({ top: 0, foot: 350, side: 1 }),
    place([-110, 140], moon),
    several(thunder, [134, 150, 1.2], [-300, 210, 1.4], [340, 230]),
  ],
  regions: [
    {
      ground: night,
      landmark: [
        place([22, -40], afloat(1, place([-50, 0, 0.7], shrub), place([10, 0], windmill))),
        place([70, 140, 0.8], balloon),
        several(lantern, [-20, 96], [8, 136, 0.7]),
      ],
      props: [grove, lantern, balloon, lantern, mine],
    },
    {
      ground: night,
      landmark: [
        place(
          [20, -30],
          afloat(
            1.05,
            place([34, -6, 1.2], blossom),
            place([-50, -4, 0.7], blossom),
            place([-16, 6], waterfall),
          ),
        ),
        place([66, 124], afloat(0.5, place([0, 2, 0.75], nest(MARBLE, ROOF)))),
      ],
      props: [grove, lantern, grove, mine, lantern],
    },
    {
      ground: night,
      landmark: [
        place([20, -50], afloat(1, place([-4, 0], observatory), place([56, 2, 0.7], gems))),
        place([56, 124], mine),
        place([-16, 104], lantern),
      ],
      props: [mine, lantern, ruin, balloon, grove],
    },
    {
      ground: night,
      landmark: [
        place([20, -20], afloat(1.05, portal, several(gems, [-62, 2, 0.6], [62, 4, 0.7]))),
        place([56, 136], thunder),
      ],
      props: [ruin, thunder, mine, thunder, ruin],
    },
  ],
  shore: [0.45, 0.8].map((opacity, row) =>
    faded(
      opacity,
      Array.from({ length: 12 }, (_, i) => place([i * 180 - 1040 + row * 90, 2, 2.3 - row], cloud)),
    ),
  ),
  footing: place([0, 14, 0.56], island, 2),
};
