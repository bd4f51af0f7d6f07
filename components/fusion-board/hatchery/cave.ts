import { html, type TemplateResult } from 'lit';
import type { Colour } from '../../core/art/colour.ts';
import { star } from '../../core/art/geometry.ts';
import { flat } from '../../core/art/paint.ts';
import { mirror, place, type Art } from '../art/drawing.ts';
import { solid } from '../art/solid.ts';

const shard = (colour: Colour): Art => [
  solid('M-7 0L-9-30 0-44 9-30 7 0Z', colour, [-4, -24], 1.6),
  flat('M-6-29L0-39V-3H-4Z', '#fff', 0.35),
];

const crystals = (colour: Colour): Art => [
  place([-10, 2, 0.65, -32], shard(colour)),
  place([11, 2, 0.75, 26], shard(colour)),
  shard(colour),
];

const SPARKS = [
  [40, 150],
  [150, 110],
  [95, 290],
  [260, 210],
  [330, 330],
  [12, 400],
] as const;

const half = (near: Colour, far: Colour): Art => [
  flat('M0 0H700V700H470Q500 420 420 250L395 290 370 180 300 130 280 175 245 105 0 70Z', '#3d1a63'),
  flat(
    'M0 0H700V700H590Q600 380 520 170L495 230 470 110 200 50 178 120 155 45 60 35 40 80 20 30H0Z',
    '#2a1048',
  ),
  flat('M0 560Q300 540 700 590V700H0Z', '#3a1758'),
  flat(SPARKS.map(([x, y]) => star(x, y, 5, 1.4, 4)).join(''), '#ffe9a0', 0.5),
  place([160, 58, 0.8, 195], crystals(near)),
  place([520, 600, 2.2, -10], crystals(far)),
  place([455, 104, 1.2, 200], crystals(far)),
];

/** The warm cave behind the nests. A phone sees its middle. */
export const cave = (): TemplateResult =>
  html`<svg
    class="cave"
    viewBox="-700 0 1400 700"
    preserveAspectRatio="xMidYMid slice"
    aria-hidden="true"
  >
    ${half('#ff6fc0', '#5cd6ff')} ${mirror(half('#5cd6ff', '#ff6fc0'))}
  </svg>`;
