import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { Colour } from '../../core/art/colour.ts';

/** Anything that can be rendered inside an `<svg>`. */
export type Art = SVGTemplateResult | readonly Art[] | undefined;

export type Placement = readonly [x: number, y: number, scale?: number, degrees?: number];

/** Moves, turns and scales a drawing. With `outline`, its lines keep that weight at any scale. */
export function place([x, y, scale = 1, degrees = 0]: Placement, art: Art, outline?: number): Art {
  const transform = `translate(${x} ${y}) rotate(${degrees}) scale(${scale})`;
  return svg`<g transform=${transform} stroke-width=${outline ? outline / scale : 'inherit'}>${art}</g>`;
}

export const mirror = (art: Art): Art => svg`<g transform="scale(-1 1)">${art}</g>`;

export const faded = (opacity: number, art: Art): Art => svg`<g opacity=${opacity}>${art}</g>`;

/** A shape with any fill, and an outline of its own weight. */
export const edged = (path: string, fill: string, edge: Colour, width: number): Art =>
  svg`<path d=${path} fill=${fill} stroke=${edge} stroke-width=${width} />`;

/** Colours spread evenly along a gradient. They may carry an alpha: `#rrggbbaa`. */
const stops = (colours: Colour[]): Art =>
  colours.map((colour, i) => svg`<stop offset=${i / (colours.length - 1)} stop-color=${colour} />`);

/** Defines `url(#id)` as a gradient from top to bottom. */
export const downward = (id: string, ...colours: Colour[]): Art =>
  svg`<linearGradient id=${id} x2="0" y2="1">${stops(colours)}</linearGradient>`;

/** Defines `url(#id)` as a gradient from the centre to the rim. */
export const outward = (id: string, ...colours: Colour[]): Art =>
  svg`<radialGradient id=${id}>${stops(colours)}</radialGradient>`;

/** Defines `url(#id)` as the shading of a ball that is lit from the top left. */
export const domed = (id: string, ...colours: Colour[]): Art =>
  svg`<radialGradient id=${id} cx=".42" cy=".36" r=".7">${stops(colours)}</radialGradient>`;

/** A drawing 44 units square, around 0,0, as a decorative image. */
export const icon = (art: Art): TemplateResult =>
  html`<svg class="icon" viewBox="-22 -22 44 44" aria-hidden="true">${art}</svg>`;

/** Gradients, rendered once in each shadow root that refers to them. */
export const definitions = (art: Art): TemplateResult =>
  html`<svg class="definitions" aria-hidden="true"><defs>${art}</defs></svg>`;
