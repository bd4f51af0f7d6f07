export type Point = readonly [x: number, y: number];
export type Joint = readonly [x: number, y: number, radius: number];
/** The centre line of a body, a limb or a horn. */
export type Spine = readonly Joint[];

const rounded = (value: number): number => Math.round(value * 10) / 10;

/** A point as path data. */
export const xy = ([x, y]: Point | Joint): string => `${rounded(x)} ${rounded(y)}`;

/** Path data for an ellipse, or for a circle when one radius is given. */
export function oval(x: number, y: number, across: number, down = across): string {
  const half = (to: number): string => `A${xy([across, down])} 0 1 0 ${xy([to, y])}`;
  return `M${xy([x - across, y])}${half(x + across)}${half(x - across)}Z`;
}

/** Path data for a star with one point straight up. */
export function star(x: number, y: number, outer: number, inner: number, points = 5): string {
  const corners = Array.from({ length: 2 * points }, (_, i) => {
    const angle = (i * Math.PI) / points;
    const radius = i % 2 ? inner : outer;
    return xy([x + Math.sin(angle) * radius, y - Math.cos(angle) * radius]);
  });
  return `M${corners.join(' ')}Z`;
}

/** Reads a spine written like path data: `'x y radius, x y radius'`. */
export const spine = (text: string): Spine =>
  text.split(',').map((joint) => {
    const [x = 0, y = 0, radius = 0] = joint.trim().split(' ').map(Number);
    return [x, y, radius];
  });

/** The direction, in radians, in which a spine runs at one of its joints. */
export function heading(joints: Spine, index: number): number {
  const [fromX = 0, fromY = 0] = joints[index - 1] ?? joints[index] ?? [];
  const [toX = 0, toY = 0] = joints[index + 1] ?? joints[index] ?? [];
  return Math.atan2(toY - fromY, toX - fromX);
}

/** The points beside a spine: `reach` is 1 on its left edge, 0 on it and -1 on its right edge. */
export const flank = (joints: Spine, reach: number): Point[] =>
  joints.map(([x, y, radius], index) => {
    const angle = heading(joints, index);
    return [x + Math.sin(angle) * radius * reach, y - Math.cos(angle) * radius * reach];
  });

/** A Catmull-Rom curve through the points, starting with `join` to the first of them. */
function curve(points: Point[], join: string): string {
  const handle = (at: Point, from: Point, to: Point): string =>
    xy([at[0] + (to[0] - from[0]) / 6, at[1] + (to[1] - from[1]) / 6]);
  const segments = points.map((end, i) => {
    const start = points[i - 1];
    if (!start) return join + xy(end);
    const leaving = handle(start, points[i - 2] ?? start, end);
    return `C${leaving} ${handle(end, points[i + 1] ?? end, start)} ${xy(end)}`;
  });
  return segments.join('');
}

const ROUND_CAP = 'A1 1 0 0 1 ';

/**
 * Path data for a smooth, round-ended tube around a spine. `from` and `to` are reaches, as in
 * `flank`, for a stripe along it. An `open` tube has no line across its root, so it joins a body.
 */
export function tube(shape: Spine | string, { from = 1, to = -1, open = false } = {}): string {
  const joints = typeof shape === 'string' ? spine(shape) : shape;
  const out = flank(joints, from);
  const outline = curve(out, 'M') + curve(flank(joints, to).reverse(), ROUND_CAP);
  return open || !out[0] ? outline : `${outline}${ROUND_CAP}${xy(out[0])}Z`;
}
