import { svg, type SVGTemplateResult } from 'lit';
import { oval, xy } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { scatter } from '../../core/art/light.ts';
import { NIGHT, PINK, WHITE } from './palette.ts';

const SHIRTS = ['#ffd21f', PINK, '#ffd21f', '#3d8bff', '#21c06b', '#f4f6ff', '#ffd21f', PINK];
const SKINS = ['#f3bd8e', '#e2a271', '#c98552', '#8a5332'];
const SEATS = 12;
const ROWS = 4;

const oneOf = (colours: string[], seed: number): string =>
  colours[Math.floor(scatter(seed) * colours.length)] ?? WHITE;

function fan(seat: number): SVGTemplateResult {
  const row = Math.floor(seat / SEATS);
  const x = (seat % SEATS) * 9 + 3.6 + (row % 2) * 1.8;
  const y = row * 11 + 3 + scatter(seat) * 1.4;
  const skin = oneOf(SKINS, seat + 100);
  const arms = `M${xy([x - 3, y + 4])}l-1-6m7 6l1-6`;
  return svg`
    ${scatter(seat + 200) < 0.4 ? line(arms, skin, 1.4) : ''}
    ${flat(`M${xy([x - 3.6, y + 8])}v-3q3.6-5 7.2 0v3Z`, oneOf(SHIRTS, seat + 300))}
    ${flat(oval(x, y, 2.3), skin)}`;
}

/** A block of fans, tiled: `url(#fans)` up close and `url(#far-fans)` in the upper tier. */
export const fans = (): SVGTemplateResult => svg`
  <pattern id="fans" width=${SEATS * 9} height=${ROWS * 11} patternUnits="userSpaceOnUse">
    ${Array.from({ length: SEATS * ROWS }, (_, seat) => fan(seat))}
  </pattern>
  <pattern id="far-fans" href="#fans" patternTransform="scale(.62)" />`;

/** A flag on its pole, flying towards the middle of the stand. */
export const flag = (x: number, y: number, cloth: string, band: string): SVGTemplateResult => svg`
  <g transform="translate(${x} ${y}) scale(${-Math.sign(x)} 1) rotate(-8)">
    ${line('M0 6V-24', '#dfe6fa', 1.2)}
    <path d="M0-24q6-4 11 0t11-1v14q-6 5-11 1t-11 0Z" fill=${cloth} stroke=${NIGHT} stroke-width=".8" />
    ${line('M1-17q5-4 10 0t10-1', band, 3.5)}
  </g>`;
