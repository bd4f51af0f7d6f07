import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { ItemKind } from '../../../party/catalogue/rules/item.ts';
import { ink, type Colour } from '../../core/art/colour.ts';
import { star } from '../../core/art/geometry.ts';
import { sparkle } from '../../core/art/light.ts';
import { flat, line, paints, part } from '../../core/art/paint.ts';

const GOLD: Colour = '#ffd21f';
const COLOURS: Colour[] = ['#ff3d7f', '#1f93f5', '#2fb84a', '#ab5cff', '#f8602a'];

const DRAWINGS: Record<ItemKind, (colour: Colour) => SVGTemplateResult> = {
  'gift-card': (colour) => svg`
    <g transform="rotate(-10)">
      ${part('M-23-18H23q5 0 5 5v9a4 4 0 0 0 0 8v9q0 5-5 5H-23q-5 0-5-5V4a4 4 0 0 0 0-8v-9q0-5 5-5Z', colour)}
      ${line('M13-13v2M13-5v2M13 3v2M13 11v2', '#fff', 2, 0.85)}
      ${flat(star(-6, 1, 12, 5.6), GOLD)}${line(star(-6, 1, 12, 5.6), ink(colour), 1.6)}
    </g>`,
  loyalty: (colour) => svg`
    ${part('M-19-3H19V22q0 4-4 4H-15q-4 0-4-4Z', colour)}${part('M-23-13H23V0H-23Z', colour)}
    ${part('M-5-13H5V26H-5Z', GOLD)}
    ${part('M0-13C-22-12-16-34 0-15C16-34 22-12 0-13Z', GOLD)}`,
};

/** A drawing for an item's kind, in a colour that its id always gets. */
export function pictureOf(id: string, kind: ItemKind): TemplateResult {
  const sum = Array.from(id).reduce((total, letter) => total + letter.charCodeAt(0), 0);
  const colour = COLOURS[sum % COLOURS.length] ?? GOLD;
  return html`<svg
    class="picture"
    viewBox="-34 -34 68 68"
    aria-hidden="true"
    stroke-width="2"
    stroke-linecap="round"
    stroke-linejoin="round"
  >
    ${paints(colour, GOLD)}${DRAWINGS[kind](colour)}${sparkle(-25, -24, 5)}${sparkle(26, 24, 4)}
  </svg>`;
}
