import { ink, shade, type Colour } from '../../../core/art/colour.ts';
import {
  flank,
  heading,
  oval,
  spine,
  tube,
  xy,
  type Joint,
  type Point,
  type Spine,
} from '../../../core/art/geometry.ts';
import { flat, line, paint, part } from '../../../core/art/paint.ts';
import { edged, place, type Art } from '../drawing.ts';
import { fan, OUTLINE, type Breed, type Coat } from './breed.ts';
import type { Level, Pose } from './poses.ts';

export const SHELL = '#fff3dc';

const degreesAt = (joints: Spine, index: number): number =>
  (heading(joints, index) * 180) / Math.PI;

/** Adds a joint between each two, on the smooth curve through them all. */
const subdivide = (joints: Spine): Spine =>
  joints.flatMap((joint, i): Joint[] => {
    const next = joints[i + 1];
    if (!next) return [joint];
    const [before, after] = [joints[i - 1] ?? joint, joints[i + 2] ?? next];
    const between = (k: 0 | 1 | 2): number =>
      (9 * (joint[k] + next[k]) - before[k] - after[k]) / 16;
    return [joint, [between(0), between(1), between(2)]];
  });

/** Spikes along a spine's back, never so close that they overlap. */
function ridge(joints: Spine, breed: Breed, level: Level, skip: number): Art {
  const size = 0.3 + 0.08 * level;
  const fine = subdivide(joints);
  let last: Point = [0, 0];
  return flank(fine, 0.9).map(([x, y], i) => {
    const crowded = Math.hypot(x - last[0], y - last[1]) < 20 * size;
    if (i < skip || i > fine.length - 3 || crowded) return undefined;
    last = [x, y];
    const thickness = fine[i]?.[2] ?? 0;
    return fan(breed.spike, [x, y, size * (0.6 + thickness / 60), degreesAt(fine, i)]);
  });
}

export function trunk(joints: Spine, coat: Coat): Art {
  const fine = subdivide(joints);
  const inner = flank(fine, -0.06);
  const plates = flank(fine, -0.96).map((from, i) => {
    const to = inner[i];
    if (i === 0 || !to) return '';
    return `M${xy(from)}Q${xy([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2 + 4])} ${xy(to)}`;
  });
  return [
    part(tube(joints), coat.skin),
    flat(tube(joints, { from: -0.04 }), coat.belly),
    line(plates.join(''), shade(coat.belly), 1.5),
    line(tube(joints), ink(coat.skin), OUTLINE),
  ];
}

function limb(text: string | undefined, end: 'hand' | 'foot', fill: Colour, edge: Colour): Art {
  if (!text) return undefined;
  const joints = spine(text);
  const [x, y, radius] = joints.at(-1) ?? [0, 0, 0];
  // A slim limb melts into the body, while a haunch keeps its whole outline.
  const open = (joints[0]?.[2] ?? 0) < radius + 9;
  const heel = 2 * radius;
  const foot = [
    edged(`M1-6C-11-4-12 8-4 8H${heel - 4}Q${heel + 2} 7 ${heel}-4`, fill, edge, OUTLINE),
    edged('M-10 8q1-7 6-5v5ZM-2 8q1-7 6-5v5Z', '#fff8e6', edge, 1.3),
  ];
  const fingers = line('M6.5-2.2H3M6.5 2.2H3', edge, 1.4);
  return [
    flat(tube(joints), paint(fill)),
    line(tube(joints, { open }), edge, OUTLINE),
    end === 'foot'
      ? place([x - radius, y], foot)
      : place([x, y, radius / 7, degreesAt(joints, joints.length - 1)], fingers),
  ];
}

const sole = (coat: Coat): Art => [
  part(oval(0, 0, 12, 14), coat.skin),
  flat(oval(0, 4, 6, 5.5) + oval(-6, -5, 2.3) + oval(0, -8, 2.4) + oval(6, -5, 2.3), coat.belly),
];

const shell = (coat: Coat): Art => [
  part('M90 184l12 9 11-10 12 11 12-11 11 10 12-9C163 210 146 224 125 224S87 210 90 184Z', SHELL),
  flat(oval(107, 206, 6, 5) + oval(133, 212, 7, 5) + oval(148, 201, 3.5), coat.skin, 0.6),
  part(oval(105, 186, 7.5, 6.5), coat.skin),
  part(oval(141, 187, 7.5, 6.5), coat.skin),
];

export function tail(breed: Breed, level: Level, pose: Pose): Art {
  const joints = spine(pose.tail);
  const [x, y] = joints.at(-1) ?? [0, 0];
  return [
    level > 1 ? ridge(joints, breed, level, 2) : undefined,
    part(tube(joints), breed.coat.skin),
    fan(breed.tailTip, [x, y, 0.5 + 0.09 * level, degreesAt(joints, joints.length - 1) + 90]),
  ];
}

/** The trunk and the limbs, back to front. */
export function body(breed: Breed, level: Level, pose: Pose): Art {
  const { coat } = breed;
  const girth = pose.inShell ? 1 : (breed.girth ?? 1);
  const joints = spine(pose.body).map(([x, y, radius]): Joint => [x, y, radius * girth]);
  const edge = ink(coat.skin);
  return [
    limb(pose.farArm, 'hand', shade(coat.skin), edge),
    limb(pose.farLeg, 'foot', shade(coat.skin), edge),
    level > 2 ? ridge(joints, breed, level, 1) : undefined,
    trunk(joints, coat),
    pose.nearLegs?.map((leg) => limb(leg, 'foot', coat.skin, edge)),
    limb(pose.nearArm, 'hand', coat.skin, edge),
    pose.haunch && fan(breed.marking, [...pose.haunch, 0.9]),
    pose.soles && fan(sole(coat), ...pose.soles),
    pose.inShell ? shell(coat) : undefined,
  ];
}
