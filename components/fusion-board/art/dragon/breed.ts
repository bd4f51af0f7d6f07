import { ink, shade, type Colour } from '../../../core/art/colour.ts';
import { tube } from '../../../core/art/geometry.ts';
import { line, part } from '../../../core/art/paint.ts';
import { place, type Art, type Placement } from '../drawing.ts';

/** The weight of a dragon's outlines. */
export const OUTLINE = 2.4;

export interface Coat {
  skin: Colour;
  belly: Colour;
  trim: Colour;
  horn: Colour;
  iris: Colour;
}

/** What an element brings to the one rig. Each drawing is rooted at 0,0 and points up. */
export interface Breed {
  coat: Coat;
  horn: Art;
  crest: Art;
  ear: Art;
  wing: Art;
  /** Repeated along the back, the tail and the jaw. */
  spike: Art;
  tailTip: Art;
  /** Painted on the brow and the haunch. */
  marking: Art;
  /** Scales the body's thickness. */
  girth?: number;
  /** Added to the snout's length, and to the jaw's depth. */
  snout?: number;
  jaw?: number;
  eyes?: 'lashed' | 'slit';
  /** An elder has a beard, or else a horn on the nose. */
  bearded?: boolean;
}

export const THORN = 'M-10 6Q-9-14 8-27Q5-10 11 6Z';
export const LEAF = 'M0 2C-16-8-14-28 0-40C14-28 16-8 0 2Z';

/** The colours that a dragon is painted with. */
export const paletteOf = ({ coat }: Breed): Colour[] => [
  coat.skin,
  shade(coat.skin),
  coat.belly,
  coat.trim,
  coat.horn,
];

/** Copies of one drawing, as the feathers of a wing. */
export const fan = (art: Art, ...placements: Placement[]): Art =>
  placements.map((placement) => place(placement, art, OUTLINE));

export const horn = (joints: string, coat: Coat): Art =>
  part(tube(joints), coat.horn, ink(coat.skin));

/** The arm and fingers of a leathery wing. */
export const wingBones = (arm: string, fingers: string, coat: Coat): Art => [
  line(fingers, ink(coat.skin), 4.6),
  line(fingers, coat.skin, 2),
  part(tube(arm), coat.skin),
];
