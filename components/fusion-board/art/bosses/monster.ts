import type { Colour } from '../../../core/art/colour.ts';
import { spine, xy, type Point } from '../../../core/art/geometry.ts';
import { mirror, type Art } from '../drawing.ts';

export type BossMood = 'calm' | 'winding' | 'hurt' | 'defeated';

/** The colours that the shared eyes and mouth take from a boss. */
export interface Complexion {
  skin: Colour;
  brow: Colour;
  /** Its eyes, its throat and the aura of an attack. */
  power: Colour;
}

/** A boss seen from the front, in a square 200 units wide around 0,0. It stands at height 96. */
export interface Monster {
  complexion: Complexion;
  /** Every colour that it gives to `part`. */
  palette: Colour[];
  /** The right one, behind the body; the left one mirrors it. So does `arm`, in front. */
  wing: (great: boolean) => Art;
  arm: (great: boolean) => Art;
  shoulder: Point;
  body: (great: boolean) => Art;
  /** Around the point between its eyes, which are drawn over it. */
  head: (great: boolean, mood: BossMood) => Art;
}

export const pair = (art: Art): Art => [art, mirror(art)];

const pointsOf = (text: string): Point[] => spine(text).map(([x, y]) => [x, y]);

function closed(corners: Point[], bulge: number): string {
  const sides = corners.map(([x, y], i) => {
    const [toX, toY] = corners[(i + 1) % corners.length] ?? [x, y];
    const pull: Point = [(x + toX) / 2 + (toY - y) * bulge, (y + toY) / 2 - (toX - x) * bulge];
    return `${i ? '' : `M${xy([x, y])}`}Q${xy(pull)} ${xy([toX, toY])}`;
  });
  return `${sides.join('')}Z`;
}

/** Path data through clockwise corners, `'x y, x y'`. A `bulge` makes rock (0.05) or cloud (0.5). */
export const lump = (corners: string, bulge: number): string => closed(pointsOf(corners), bulge);

/** A `lump` given by its right half alone, from top to bottom. */
export function evenLump(half: string, bulge: number): string {
  const right = pointsOf(half);
  const left = right.filter(([x]) => x > 0).map(([x, y]): Point => [-x, y]);
  return closed([...right, ...left.reverse()], bulge);
}
