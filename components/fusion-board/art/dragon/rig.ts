import type { Element } from '../../../../party/fusion/rules/piece.ts';
import { spine, type Point } from '../../../core/art/geometry.ts';
import { paints } from '../../../core/art/paint.ts';
import { mirror, place, type Art } from '../drawing.ts';
import type { Layer } from '../layer.ts';
import { body, SHELL, tail } from './body.ts';
import { fan, OUTLINE, paletteOf } from './breed.ts';
import { BREEDS } from './breeds/index.ts';
import { eyelids, type Mood } from './face.ts';
import { head } from './head.ts';
import { POSES, type Level } from './poses.ts';

/** The square that every level is drawn in, with the feet near its bottom edge. */
export const FRAME = { x: 4, y: -20, side: 248 };

type Part = 'far-wing' | 'near-wing' | 'tail' | 'body' | 'head' | 'eyelids';

export const dragonGradients = (element: Element): Art =>
  paints(SHELL, ...paletteOf(BREEDS[element]));

/** A whole dragon, back to front. */
export function dragonLayers(element: Element, level: Level, mood: Mood): Layer<Part>[] {
  const breed = BREEDS[element];
  const pose = POSES[level];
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
