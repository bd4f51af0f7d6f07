import { ink, mix, shade, WHITE, type Colour } from '../../../core/art/colour.ts';
import { oval, xy } from '../../../core/art/geometry.ts';
import { scatter, wash } from '../../../core/art/light.ts';
import { flat, line, part } from '../../../core/art/paint.ts';
import { edged, place, type Art, type Placement } from '../../art/drawing.ts';
import { REACH, type Bend } from '../route.ts';

const LOBE = 55;

export const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

export const several = (art: Art, ...placements: Placement[]): Art =>
  placements.map((placement) => place(placement, art));

export const band = (top: number, foot: number): string =>
  `M${-REACH} ${top}H${REACH}V${foot}H${-REACH}Z`;

export const shadow = (across: number): Art =>
  flat(oval(2, 1, across, across / 3), '#1a0828', 0.22);

/** Marks all over a band, which look random and are the same on every render. */
export const strewn = (
  count: number,
  { top, foot }: Pick<Bend, 'top' | 'foot'>,
  draw: (x: number, y: number, size: number) => string,
): string =>
  times(count, (i) =>
    draw(
      Math.round((((i * 0.7549 + top / 97) % 1) * 2 - 1) * 720),
      Math.round(top + ((i * 0.5698) % 1) * (foot - top)),
      scatter(i),
    ),
  );

const ledge = (i: number, seed: number): number => scatter(i + seed * 50) * 22 - 11;

/** Everything from `top` down to a scalloped edge at `foot`. One seed gives one outline. */
export function shelf(top: number, foot: number, seed: number): string {
  const lobes = times((2 * REACH) / LOBE, (i) => {
    const [x, y] = [(i + 1) * LOBE - REACH, foot + ledge(i, seed)];
    return `Q${xy([x - LOBE / 2, Math.max(y, foot + ledge(i - 1, seed)) + 9])} ${xy([x, y])}`;
  });
  const hills = times(
    REACH / LOBE / 2,
    (i) => `q${-2 * LOBE} ${-12 - scatter(i) * 30} ${-4 * LOBE} 0`,
  );
  return `M${-REACH} ${top}V${foot}${lobes}V${top}${hills}Z`;
}

interface Terrace {
  /** From its far edge to its near one. */
  soil: [Colour, Colour];
  cliff: Colour;
  /** What runs along the foot of its cliff, and the rim of that. */
  stream?: [Colour, Colour];
  /** Path data for one of the small marks on it. */
  mark: (x: number, y: number, size: number) => string;
}

/** A step of land that ends in a cliff above the step before it. */
export const terrace =
  ({ soil: [far, near], cliff, stream, mark }: Terrace) =>
  ({ top, foot }: Bend, seed: number): Art => {
    const lip = foot - 14;
    const facets = times((2 * REACH) / LOBE, (i) => {
      const corner = xy([(i + 1) * LOBE - REACH, lip + ledge(i, seed)]);
      return `M${corner}v30l${xy([10 + scatter(i) * 12, 4])}l-4-30Z`;
    });
    const inner = { top: top + 50, foot: lip - 30 };
    return [
      stream
        ? [
            edged(shelf(lip + 10, lip + 56, seed + 9), stream[0], stream[1], 5),
            line(
              times(40, (i) => `M${xy([i * LOBE - REACH, lip + 48 + ledge(i, seed) / 2])}h14`),
              stream[1],
              2.5,
            ),
          ]
        : flat(shelf(lip, lip + 42, seed), '#1a0828', 0.2),
      edged(shelf(lip - 12, lip + 30, seed), cliff, ink(cliff), 2),
      flat(facets, ink(cliff), 0.28),
      flat(shelf(lip - 30, lip + 6, seed), shade(near)),
      wash(`soil-${seed}`, shelf(top - 30, lip, seed), [0, far], [1, near]),
      flat(
        strewn(26, inner, (x, y, size) => oval(x, y, 34 + size * 44, 11 + size * 12)),
        mix(near, WHITE, 0.4),
        0.2,
      ),
      line(strewn(130, inner, mark), ink(near), 2, 0.28),
    ];
  };

/** A hollow full of water or lava, with a bank that shows on its far side. */
export function pool(fill: Colour, bank: Colour, glint: Colour): Art {
  const outline = 'M-84 2C-90-26-48-40-14-34S52-46 78-22 84 26 44 32-10 44-44 34-80 24-84 2Z';
  return [
    edged(outline, bank, ink(bank), 2),
    place([0, 5, 0.92], edged(outline, fill, glint, 3)),
    flat(oval(4, 6, 52, 18), glint, 0.3),
    line('M-56 4h18M-20 22h24M36-10h20M44 16h10M-28-14h12', glint, 2.5),
  ];
}

export const boulder = (colour: Colour): Art => [
  shadow(27),
  part('M-22 0L-19-17-7-28 10-25 20-11 21 0Q0 6-22 0Z', colour),
  flat('M-17-17L-7-26 9-23 1-15Z', WHITE, 0.28),
  part('M12 4L15-7 25-9 31 3Q22 7 12 4Z', colour),
];

export const crystals = (colour: Colour): Art => [
  shadow(24),
  several(
    [
      edged('M-6 0L-9-32 0-46 9-32 6 0Z', colour, ink(colour), 2),
      flat('M-5-2L-8-32 0-44V-2Z', WHITE, 0.45),
    ],
    [-9, 0, 0.68, -28],
    [9, 0, 0.78, 24],
    [0, 2],
  ),
];

export const bush = (leaf: Colour, blossom: Colour): Art => [
  shadow(26),
  part('M-20 1C-32-6-24-22-13-19-10-34 12-34 14-20 28-22 31-4 20 1Q0 6-20 1Z', leaf),
  flat(oval(-13, -9, 3) + oval(1, -20, 3) + oval(13, -8, 3) + oval(0, -5, 2), blossom),
];

export const pillar = (stone: Colour): Art => [
  shadow(19),
  part('M-10-6V-58H10V-6Z', stone),
  line('M-3-52V-12M4-52V-12', ink(stone), 1.5, 0.35),
  part('M-15 1V-8H15V1ZM-15-56V-65H15V-56Z', stone),
];

export const nest = (shell: Colour, spots: Colour): Art => [
  shadow(40),
  edged(oval(0, -14, 33, 11), '#5a2c14', '#3a1a0c', 2),
  several(
    [
      part('M0-34C9-34 14-20 14-12A14 13 0 0 1-14-12C-14-20-9-34 0-34Z', shell),
      flat(oval(4, -24, 3) + oval(-6, -15, 3.4) + oval(6, -11, 2.4), spots),
    ],
    [-14, -8, 0.85, -16],
    [15, -8, 0.85, 14],
    [0, -7],
  ),
  part('M-35-15Q0 0 35-15Q34 5 0 5T-35-15Z', '#b9772e'),
  line('M-28-7q12 7 22 5M2 0q14 0 24-7M-38-12l8 2M31-10l8-4', '#6b3410', 1.6),
];
