import { oval, star, tube } from '../../../core/art/geometry.ts';
import { halo, wash } from '../../../core/art/light.ts';
import { flat, line, part } from '../../../core/art/paint.ts';
import { edged, mirror, place, type Art } from '../../art/drawing.ts';
import type { Land } from './land.ts';
import {
  band,
  boulder,
  bush,
  crystals,
  nest,
  pillar,
  pool,
  several,
  shadow,
  shelf,
  strewn,
  terrace,
  times,
} from './terrain.ts';

const [LEAF, DEEP_LEAF, WOOD, STRAW] = ['#4cc23a', '#1f9a4d', '#b9772e', '#f7c548'] as const;
const [STONE, CLAY, BASALT, BONE] = ['#a99bb5', '#d9683a', '#5b3a72', '#fff0d6'] as const;
const [LAVA, EMBER, FLAME] = ['#ff7a1a', '#ffe14d', '#f8402a'] as const;

const frond = part('M0 0Q16-22 42-2L33-4 31 1 23-4 19 1 13-3Z', LEAF);
const crown = several(frond, [0, 0, 0.85, -48], [0, 0, 0.9, 42], [0, 0]);
const palm: Art = [
  shadow(22),
  part(tube('0 -4 6, 5 -32 4.6, 1 -62 3.6'), WOOD),
  line('M-2-14h8M1-27h7M1-40h7', '#6b3410', 1.4),
  place([1, -64], [crown, mirror(crown), part(oval(-4, 4, 4.5) + oval(5, 5, 4.5), WOOD)]),
];

const tree: Art = [
  shadow(30),
  part('M-9 1Q-4-10-5-34H6Q4-10 10 1Z', WOOD),
  part('M-26-28C-46-34-38-60-23-58-22-82 18-84 22-60 42-62 46-32 26-28Q0-18-26-28Z', DEEP_LEAF),
  line('M-24-46q5 6 12 2M4-38q7 5 13-1M-6-62q6 5 12 0', '#8be05a', 2.4),
];

const torch: Art = [
  halo(oval(0, -42, 30), EMBER, 0.7),
  part('M-2.5 0V-28H-8L-9-35H9L8-28H2.5V0Z', WOOD),
  edged('M0-58Q12-44 7-38T-7-38Q-10-44-4-50Q-2-46 0-58Z', EMBER, FLAME, 2.4),
];

const hut: Art = [
  shadow(52),
  part('M-36 0V-42H36V0Q0 8-36 0Z', WOOD),
  line('M-26-30V0M-17-30V2M18-30V2M27-30V0', '#6b3410', 1.4),
  edged('M-10 4V-16a10 10 0 0 1 20 0V4Z', '#3a1430', '#6b3410', 2),
  part(
    'M0-92Q20-58 52-36L40-36 36-28 24-33 15-26 4-32-8-26-18-33-31-28-37-36H-52Q-20-58 0-92Z',
    STRAW,
  ),
  line('M-24-58Q0-48 24-58M-4-76l-8 16M6-72l6 14M-8-100L4-86M8-100L-4-86', '#9a5a14', 2.2),
];

const temple: Art = [
  shadow(88),
  part('M-78 0L-70-28H70L78 0Z', STONE),
  part('M-60-28L-53-54H53L60-28Z', STONE),
  part('M-42-54L-36-78H36L42-54Z', STONE),
  part('M-25-78V-112H25V-78Z', STONE),
  part('M-33-110L-26-126H26L33-110Z', STRAW),
  flat('M-10-78V-94a10 10 0 0 1 20 0V-78Z', '#3a1430'),
  edged(star(0, -136, 13, 6, 4), FLAME, '#6b1410', 2),
  edged('M-20 3L-12-78H12L20 3Z', '#e3d8e8', '#4a3560', 2),
  line(
    times(8, (i) => `M${i - 19} ${-6 - i * 9}H${19 - i}`),
    '#8a7a9c',
    2,
  ),
  line('M-62-14h14v-7M40-12h18M-46-41h14M32-44v7h12', '#5f4f78', 2),
  part('M-70-29h34q-2 10-8 6-3 16-9 3-10 7-17-9ZM24-55h30q0 20-8 8-5 8-9 0-9 3-13-8Z', LEAF),
];

const skeleton: Art = [
  shadow(74),
  line('M-26-6Q20-22 78-2', '#6b3410', 9),
  line('M-26-6Q20-22 78-2', BONE, 5),
  several(
    part('M-4 4Q-18-34 8-54Q-6-30 6 4Z', BONE),
    [-4, 0],
    [18, -2, 0.9],
    [38, 0, 0.7],
    [56, 2, 0.5],
  ),
  part('M-36-34Q-20-44-18-64Q-8-40-26-24Z', BONE),
  part('M-84-2Q-88-20-66-22-56-44-32-36-16-24-24 2L-52 3-56-4-61 3-66-4-71 3-76-4Z', BONE),
  flat(oval(-44, -21, 7, 8) + oval(-76, -13, 2.4), '#3a1430'),
];

const mesa: Art = [
  shadow(44),
  part('M-38 0L-28-30-30-66-18-78H16L27-62 26-28 38 0Q0 9-38 0Z', CLAY),
  line('M-28-30q26 8 54 2M-29-50q24 7 55 0', '#8f3420', 3, 0.5),
  flat('M-28-66L-17-76H15L25-63Q0-56-28-66Z', '#ffb56b'),
];

const cactus: Art = [
  shadow(18),
  part(
    'M-6 0V-16Q-20-16-20-34a4.5 4.5 0 0 1 9 0q0 9 5 9V-46a6 6 0 0 1 12 0V-31q5 0 5-8a4.5 4.5 0 0 1 9 0Q20-22 6-22V0Z',
    DEEP_LEAF,
  ),
  flat(star(0, -53, 6, 3), '#ff6fae'),
];

const vent: Art = [
  halo(oval(0, -34, 52), LAVA, 0.7),
  part('M-40 0Q-20-14-14-38H14Q20-14 40 0Q0 12-40 0Z', BASALT),
  edged('M-14-38Q0-46 14-38L16-26Q10-22 8-30Q6-6-1-12Q-3-32-8-28-16-22-14-38Z', EMBER, LAVA, 2.5),
  flat(oval(4, -58, 8) + oval(13, -74, 11) + oval(28, -92, 13), '#e6c9e8', 0.45),
];

const deadTree: Art = [
  shadow(18),
  line('M0 0V-26L-14-42V-54M0-22L14-38 24-41M14-38L10-58M-14-42L-24-44', '#2a1040', 6),
];

const mountain: Art = [
  halo(oval(0, -200, 210, 150), '#ffc24d', 0.85),
  flat(oval(14, -250, 26, 20) + oval(52, -272, 34, 24) + oval(108, -284, 42, 27), '#7a3f8f', 0.6),
  wash('peak', 'M-250 14Q-90-40-46-200H46Q90-40 250 14Z', [0, '#8a4678'], [1, '#3f2259']),
  place([-90, 8, 0.7], pool(LAVA, '#3f2454', EMBER)),
  several(boulder(BASALT), [64, 18], [150, 20, 1.3], [-160, 24, 0.9]),
  flat('M20-200H46Q90-40 250 14H110Q40-60 20-200ZM-40-170L-130 10-84-20Z', '#2a1040', 0.4),
  edged(
    'M-48-202Q0-218 48-202L54-176Q44-168 38-186C36-130 96-100 84-56 70-100 22-116 18-182 10-190 4-184 2-172-2-110-70-90-58 0H-104C-108-90-28-120-26-184Q-34-192-38-178-52-166-48-202Z',
    LAVA,
    FLAME,
    3,
  ),
  flat('M-44-201Q0-214 44-201 20-190-4-192C-10-110-84-96-80-10-96-100-20-120-18-192Z', EMBER),
  flat(oval(-30, -238, 5) + oval(-6, -262, 4) + oval(-62, -222, 3) + oval(60, -228, 4), EMBER),
];

const boat: Art = [
  flat(oval(0, 2, 46, 8), '#ffffff', 0.45),
  line('M0-10V-72', '#6b3410', 3.5),
  part('M4-70Q40-46 32-20H4Z', BONE),
  part('M-4-60Q-26-40-26-20H-4Z', FLAME),
  part('M-42-20Q0-8 42-20Q34 4 18 4H-18Q-34 4-42-20Z', WOOD),
];

const tuft = (x: number, y: number): string => `M${x - 5} ${y - 5}l3 5 2-8 2 8 3-5`;
const crack = (x: number, y: number, size: number): string =>
  `M${x} ${y}l8-3 6 4 ${size > 0.5 ? '9-2' : '2 5'}`;
const [flowers, rock, cinder] = [bush(LEAF, '#ff6fae'), boulder(STONE), boulder(BASALT)];
const ruby = [halo(oval(0, -20, 44), FLAME, 0.6), crystals('#ff5a4a')];

/** From a beach through jungle and canyon to the lava fields under the volcano. */
export const volcano: Land = {
  palette: [LEAF, DEEP_LEAF, WOOD, STRAW, STONE, CLAY, BASALT, BONE],
  margins: ['#35206e', '#1580d8'],
  summit: mountain,
  road: { edge: '#7a3a1c', bed: '#f6dcae' },
  backdrop: () => [
    wash('dusk', band(0, 380), [0, '#35206e'], [0.5, '#b0478c'], [0.85, '#ff9a5c']),
    flat(
      strewn(60, { top: 0, foot: 150 }, (x, y, size) => star(x, y, 2 + size * 2, 0.8, 4)),
      '#ffe9ff',
      0.7,
    ),
    several(
      flat('M-190 0L-110-96-70-56-10-130 60-50 110-84 190 0Z', '#6a3585', 0.75),
      [-190, 340],
      [230, 340, 0.9],
      [-520, 340, 1.2],
      [560, 340, 1.3],
      [-880, 340],
      [900, 340],
    ),
  ],
  regions: [
    {
      ground: terrace({ soil: ['#8fd64a', '#ffe3a0'], cliff: '#e0a45c', mark: tuft }),
      landmark: [
        several(palm, [96, -76, 1], [-30, -76, 0.85]),
        place([34, -40], hut),
        several(torch, [-24, -22], [84, -20]),
        place([-52, 10], flowers),
        place([22, 62, 0.9], pool('#35c8e8', '#e0a45c', '#d6fbff')),
        place([90, 112, 1.05], palm),
        place([28, 122, 0.8], rock),
      ],
      props: [palm, flowers, palm, rock, hut],
    },
    {
      ground: terrace({
        soil: ['#2fa84f', '#6fd046'],
        cliff: '#a8683a',
        stream: ['#35c8e8', '#d6fbff'],
        mark: tuft,
      }),
      landmark: [
        several(tree, [78, -104, 1.1], [-16, -106, 0.8]),
        place([18, -4], temple),
        several(torch, [-20, 18], [56, 18]),
        place([82, 92], tree),
        place([4, 92], nest(BONE, '#ff6fae')),
        place([50, 136], flowers),
      ],
      props: [tree, flowers, palm, tree, pillar(STONE)],
    },
    {
      ground: terrace({ soil: ['#d9683a', '#f7b25a'], cliff: '#b5482c', mark: crack }),
      landmark: [
        several(mesa, [70, -96, 1.25], [6, -78, 0.8]),
        place([-44, -42], cactus),
        place([18, 24], skeleton),
        place([80, 104, 1.1], cactus),
        place([10, 112], ruby),
        place([56, 156, 0.8], boulder(CLAY)),
      ],
      props: [mesa, cactus, boulder(CLAY), mesa, cactus],
    },
    {
      ground: terrace({
        soil: ['#3d2058', '#74406e'],
        cliff: '#3f2454',
        stream: [LAVA, EMBER],
        mark: crack,
      }),
      landmark: [
        place([44, -96, 1.15], vent),
        place([-34, -64], deadTree),
        halo(oval(16, 14, 140, 90), LAVA, 0.75),
        place([16, 10, 1.05], pool(LAVA, '#3f2454', EMBER)),
        place([20, 20, 0.75], nest('#ff5a4a', EMBER)),
        place([74, 120, 1.2], ruby),
        place([0, 124], cinder),
      ],
      props: [vent, deadTree, cinder, ruby, deadTree],
    },
  ],
  shore: [
    wash('sea', band(-190, 0), [0.3, '#5fe6e0'], [1, '#1580d8']),
    flat(shelf(-190, -96, 3), '#ffffff', 0.6),
    line(
      strewn(44, { top: -70, foot: -8 }, (x, y) => `M${x} ${y}q5 5 10 0q5 5 10 0`),
      '#ffffff',
      2,
      0.55,
    ),
    several(boat, [122, -34, 0.85], [-380, -30]),
  ],
};
