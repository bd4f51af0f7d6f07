import { svg, type SVGTemplateResult } from 'lit';
import { oval, star } from '../../core/art/geometry.ts';
import { flat } from '../../core/art/paint.ts';
import { headline } from './effects.ts';
import { halo, sparkle } from '../../core/art/light.ts';
import { GOLD, NIGHT } from './palette.ts';

/** The game's name, about 250 by 110 around the origin. */
export const logo = (): SVGTemplateResult => svg`
  ${halo(oval(0, 0, 150, 80), '#3d6bff')}
  <g stroke=${NIGHT} stroke-width="3" transform="rotate(-5)">
    ${[-1, 1].map((side) => flat(star(side * 74, -32, 14, 7) + star(side * 100, -27, 10, 5), GOLD))}
  </g>
  <g transform="translate(-3 -35)">${headline('VIRA', 'ice', 100)}</g>
  <g transform="translate(0 17) scale(1.14)">${headline('ARENA', 'gold', 200)}</g>
  ${sparkle(104, -8, 11)}${sparkle(-108, 36, 8)}`;
