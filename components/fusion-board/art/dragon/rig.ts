import type { Element } from '../../../../party/fusion/rules/piece.ts';
import { spine, type Point } from '../../../core/art/geometry.ts';
import { paints } from '../../../core/art/paint.ts';
import { mirror, place, type Art } from '../drawing.ts';
import type { Layer } from '../layer.ts';
import { body, SHELL, tail } from './body.ts';
import { fan, OUTLINE, paletteOf, type Breed } from './breed.ts';
import { BREEDS } from './breeds/index.ts';
import { eyelids, type Mood } from './face.ts';
import { head } from './head.ts';
import { POSES, type Level, type Pose } from './poses.ts';

/** The square that every level is drawn in, with the feet near its bottom edge. */
export const FRAME = { x: 4, y: -20, side: 248 };

type Part = 'halo' | 'far-wing' | 'near-wing' | 'tail' | 'body' | 'head' | 'eyelids';

/** A whole dragon: the gradients that it paints with, and its parts from back to front. */
export interface Figure {
  gradients: Art;
  layers: Layer<Part>[];
}

/** A breed in a pose, back to front. */
export function rig(breed: Breed, level: Level, pose: Pose, mood: Mood): Layer<Part>[] {
  const root = (joints: string): Point => {
    const [x, y] = spine(joints)[0] ?? [0, 0];
    return [x, y];
  };
  const { farWing, nearWing } = pose;
  const farArt = fan(pose.sideOn ? breed.wing : mirror(breed.wing), farWing);
  const headArt = head(breed, level, mood, OUTLINE / (pose.head[2] ?? 1));
  return [
    { name: 'far-wing', pivot: [farWing[0], farWing[1]], art: farArt },
    { name: 'near-wing', pivot: [nearWing[0], nearWing[1]], art: fan(breed.wing, nearWing) },
    { name: 'tail', pivot: root(pose.tail), art: tail(breed, level, pose) },
    { name: 'body', pivot: [125, 222], art: body(breed, level, pose) },
    { name: 'head', pivot: root(pose.body), art: place(pose.head, headArt) },
    { name: 'eyelids', pivot: root(pose.body), art: place(pose.head, eyelids(breed, level)) },
  ];
}

export const dragonGradients = (element: Element): Art =>
  paints(SHELL, ...paletteOf(BREEDS[element]()));

export const dragonLayers = (element: Element, level: Level, mood: Mood): Layer<Part>[] =>
  rig(BREEDS[element](), level, POSES[level], mood);

/** A figure as one drawing, for where it does not move. */
export const stillOf = ({ layers }: Figure): Art =>
  layers.filter(({ name }) => name !== 'eyelids').map(({ art }) => art);

/** The `viewBox` of a still dragon. The young are brought closer, yet stay smaller than the old. */
export const CROPS: Record<Level, string> = {
  1: '48 66 166 166',
  2: '32 34 196 196',
  3: '18 6 222 222',
  4: '4 -14 246 246',
  5: '2 -26 262 262',
};
