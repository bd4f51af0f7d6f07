import type { Colour } from '../../../core/art/colour.ts';
import type { Art } from '../../art/drawing.ts';
import type { Bend, Route } from '../route.ts';

/** What lies along one bend of the road. Drawings stand on their origin. */
export interface Region {
  /** Drawn across the whole width, under everything. */
  ground: (bend: Bend, index: number) => Art;
  /** Fills the clearing: about 220 units wide and 340 tall around its origin, the road at its left. */
  landmark: Art;
  /** Strewn outside the bend, and far to each side for a wide container. */
  props: readonly Art[];
}

/** A world's scenery. The regions are spread over however many bends its road has. */
export interface Land {
  /** The colours that it paints with `part`. */
  palette: Colour[];
  /** The colours at its very top and bottom, which go on under the game's bars. */
  margins: readonly [Colour, Colour];
  /** What stands at the end of the road, about 260 units tall. It is the world's emblem too. */
  summit: Art;
  road: { edge: Colour; bed: Colour };
  /** Behind the regions: the sky and the horizon. */
  backdrop: (route: Route) => Art;
  regions: readonly Region[];
  /** Where the road comes in. Its origin is the bottom of the map. */
  shore: Art;
  /** What holds up a stage's node, where there is no ground. */
  footing?: Art;
}
