import { html, svg, type TemplateResult } from 'lit';
import { ink, mix, shade, type Colour } from '../../core/art/colour.ts';
import type { Point } from '../../core/art/geometry.ts';
import { line } from '../../core/art/paint.ts';
import { edged, type Art } from './drawing.ts';

export const INK = '#3a1430';
export const GOLD = '#ffc928';
export const CREAM = '#fff3da';
export const RED = '#f8402a';
export const VIOLET = '#9a4df0';
export const WOOD = '#c9772e';

/**
 * A chunky shape: an outline, a thick side, and a lit face that is drawn in towards `light`.
 * It uses no gradient, so it needs no id and looks the same wherever and however often it is shown.
 */
export function solid(path: string, colour: Colour, [x, y]: Point = [-3, -10], edge = 1.8): Art {
  const side = mix(shade(colour), ink(colour), 0.18);
  return svg`
    <path d=${path} fill=${side} />
    <path d=${path} fill=${colour} transform="matrix(.9 0 0 .86 ${x * 0.1} ${y * 0.14})" />
    ${line(path, mix(ink(colour), INK, 0.5), edge)}`;
}

/** A small shape of one fill, outlined in ink. */
export const inked = (path: string, fill: Colour, edge = 1.5): Art => edged(path, fill, INK, edge);

/** A thick stroke, outlined in ink. */
export const cord = (path: string, colour: Colour, width: number): Art => [
  line(path, INK, width + 3.2),
  line(path, colour, width),
];

/** Path data for a rectangle with round corners. */
export function box(x: number, y: number, width: number, height: number, radius = 2): string {
  const [across, down, r] = [width - 2 * radius, height - 2 * radius, radius];
  const topAndRight = `h${across}q${r} 0 ${r} ${r}v${down}q0 ${r} ${-r} ${r}`;
  return `M${x + r} ${y}${topAndRight}h${-across}q${-r} 0 ${-r} ${-r}v${-down}q0 ${-r} ${r} ${-r}Z`;
}

/** A drawing 44 units square, around 0,0, that asks nothing of the styles around it. */
export const picture = (art: Art): TemplateResult =>
  html`<svg
    class="icon"
    viewBox="-22 -22 44 44"
    stroke-linejoin="round"
    stroke-linecap="round"
    aria-hidden="true"
  >
    ${art}
  </svg>`;
