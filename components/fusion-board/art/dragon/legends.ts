import type { Element } from '../../../../party/fusion/rules/piece.ts';
import type { Colour } from '../../../core/art/colour.ts';
import { oval, spine, star } from '../../../core/art/geometry.ts';
import { flat, glow, glows, paints, part } from '../../../core/art/paint.ts';
import { place, type Art, type Placement } from '../drawing.ts';
import { trunk } from './body.ts';
import { fan, OUTLINE, paletteOf, type Breed, type Coat } from './breed.ts';
import { BREEDS } from './breeds/index.ts';
import type { Mood } from './face.ts';
import { head } from './head.ts';
import { POSES, type Pose } from './poses.ts';
import { rig, type Figure } from './rig.ts';

/** What sets a legend apart from its element's elder. */
interface Legend {
  dyes: Partial<Coat>;
  pose: Pose;
  aura: Colour;
  jewel: Colour;
  girth?: number;
  /** A second wing, under the near one. */
  underwing?: Placement;
  /** A second neck and head. */
  twin?: { neck: string; head: Placement };
}

const GOLD = '#ffcf3d';

const SERPENT: Pose = {
  head: [68, 58, 0.78, 4],
  body: '80 66 15, 99 94 16, 84 130 19, 68 168 21, 90 201 21, 130 199 19, 156 174 16, 184 166 14, 204 190 12, 222 203 9, 239 194 6, 242 174 3',
  tail: '242 176 2, 242 172 2',
  nearWing: [102, 130, 1.2, -2],
  farWing: [80, 134, 0.62, -30],
  farArm: '76 132 7, 54 138 6.5, 42 128 6.5',
  nearArm: '90 136 9, 92 158 7.5, 74 164 7',
};

const LEGENDS: Record<Element, Legend> = {
  fire: {
    dyes: { skin: '#b3244a', belly: '#ffb63a', trim: '#ff7a1c', horn: '#ffd75e' },
    pose: SERPENT,
    aura: '#ffc24d',
    jewel: '#4fe3ff',
  },
  water: {
    dyes: { skin: '#1fc7c0', belly: '#fff1f4', trim: '#ff9ccb', horn: '#fff0cf', iris: '#ff6fae' },
    pose: { ...SERPENT, nearWing: [102, 130, 1.2, -10] },
    aura: '#8fdcff',
    jewel: '#ff6fae',
    underwing: [110, 138, 1.1, 36],
  },
  earth: {
    dyes: { skin: '#a9713f', trim: '#4fd463', horn: '#54e6b4', iris: '#54e6b4' },
    pose: POSES[5],
    aura: '#d6f58a',
    jewel: '#54e6b4',
    girth: 1.26,
    underwing: [122, 154, 1.15, 30],
  },
  air: {
    dyes: { skin: '#5577d9', belly: '#e6f3ff', iris: '#ffd75e' },
    pose: { ...POSES[4], nearWing: [116, 140, 1.2, -2] },
    aura: '#9fe3ff',
    jewel: '#4fe3ff',
    girth: 1.05,
    underwing: [124, 148, 0.92, 36],
  },
  light: {
    dyes: { skin: '#fff4dc', belly: '#ffd75e', trim: '#ffc628', horn: '#6fe0ff' },
    pose: POSES[5],
    aura: '#ff9ccb',
    jewel: '#ff6fae',
    underwing: [122, 154, 1.1, 30],
  },
  shadow: {
    dyes: { skin: '#5a4cc4', belly: '#a995ff', trim: '#c23fc9', horn: '#8ff3ff', iris: '#8ff3ff' },
    pose: { ...POSES[5], head: [76, 52, 0.66, 8] },
    aura: '#e2b8ff',
    jewel: '#ff5fd0',
    twin: { neck: '44 116 11, 54 138 13, 82 156 18', head: [40, 112, 0.54, -6] },
  },
};

function collar({ pose, jewel }: Legend, { girth = 1 }: Breed): Art {
  const [x, y, radius] = spine(pose.body)[2] ?? [0, 0, 0];
  const art = [
    part('M-21-8Q0 2 21-8L22 1Q0 13-22 1Z', GOLD),
    part('M-7-5L5 7-7 22-19 7Z', GOLD),
    part('M-7 0L0 7-7 16-14 7Z', jewel),
    flat('M-7 2L-11 7H-7Z', '#fff', 0.8),
  ];
  return fan(art, [x + 1, y - 6, (radius * girth) / 19, 8]);
}

const halo = (aura: Colour): Art => [
  flat(oval(128, 106, 124), glow(aura), 0.7),
  flat(star(128, 106, 122, 60, 14), glow('#ffffff'), 0.5),
];

const secondHead = (breed: Breed, twin: Legend['twin'], mood: Mood): Art =>
  twin && [
    trunk(spine(twin.neck), breed.coat),
    place(twin.head, head(breed, 5, mood, OUTLINE / (twin.head[2] ?? 1))),
  ];

/** An elder in colours and a pose of its own, with a halo and a golden collar. */
export function legendFigure(element: Element, mood: Mood): Figure {
  const legend = LEGENDS[element];
  const { aura, girth, twin, underwing } = legend;
  const breed = { ...BREEDS[element](legend.dyes), ...(girth && { girth }) };
  const layers = rig(breed, 5, legend.pose, mood);
  const adorned = layers.map(({ name, pivot, art }) => {
    if (name === 'near-wing' && underwing) art = [fan(breed.wing, underwing), art];
    if (name === 'body') art = [secondHead(breed, twin, mood), art, collar(legend, breed)];
    return { name, pivot, art };
  });
  return {
    gradients: [paints(GOLD, legend.jewel, ...paletteOf(breed)), glows(aura, '#ffffff')],
    layers: [{ name: 'halo', pivot: [128, 106], art: halo(aura) }, ...adorned],
  };
}
