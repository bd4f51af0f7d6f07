/** The pictures on cards, 56 by 67 around the origin. `side` is -1 for left, 0 and 1 for right. */
import { svg, type SVGTemplateResult } from 'lit';
import { oval, star } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { ball } from '../../core/art/ball.ts';
import { CARD_BACKS } from '../../core/art/cosmetics.ts';
import { halo, wash } from '../../core/art/light.ts';
import { GOLD, NIGHT, WHITE } from './palette.ts';

export const CARD_PICTURE = '-28 -42 56 67';

export function arrow(side: number): SVGTemplateResult {
  const shaft = `M0 15Q${side * 2} 1 ${side * 10} -9`;
  return svg`
    ${line(shaft, NIGHT, 9.5)}
    <path d="M0-9L9 4H-9Z" fill=${GOLD} stroke=${NIGHT} stroke-width="2"
      transform="translate(${side * 13} -13) rotate(${side * 42})" />
    ${line(shaft, GOLD, 5.5)}`;
}

/** A goal with one third lit in the card's colour, and the ball's way there. */
export const directionPicture = (side: number): SVGTemplateResult => svg`
  ${wash('card-night', 'M-28-42H28V0H-28Z', [0, '#10195a'], [1, '#24348f'])}
  ${wash('card-turf', 'M-28 0H28V25H-28Z', [0, '#1c9c4a'], [1, '#43cd5c'])}
  ${[flat(`M${side * 16 - 8}-31h16V0h-16Z`, 'currentColor'), flat(`M${side * 16 - 8}-31h16V0h-16Z`, WHITE, 0.25)]}
  ${line('M-16-31V0M-8-31V0M0-31V0M8-31V0M16-31V0M-24-23H24M-24-15H24M-24-7H24', WHITE, 0.6, 0.4)}
  ${line('M-24 0V-31H24V0', WHITE, 3)}${arrow(side)}
  <g transform="translate(0 16) scale(.46)">${ball()}</g>`;

export const vipPicture = (emblem: SVGTemplateResult): SVGTemplateResult => svg`
  <g transform="translate(0 -9)">
    ${flat(star(0, 0, 70, 16, 12), WHITE, 0.12)}${halo(oval(0, 0, 34), WHITE, 0.6)}
    <g transform="scale(1.12)">${emblem}</g>
  </g>`;

const plainBack = (): SVGTemplateResult => svg`
  ${flat(star(0, 0, 90, 22, 14), WHITE, 0.12)}
  ${flat('M0-36L25 0 0 36-25 0Z', NIGHT, 0.3)}${line('M0-36L25 0 0 36-25 0Z', WHITE, 2, 0.8)}
  ${[-21, 21].map((x) => flat(star(x, -35, 5, 2.2) + star(x, 35, 5, 2.2), WHITE, 0.8))}`;

/** The back of a card, 62 by 90 around the origin. A cosmetic leaves its team's colour as a rim. */
export function cardBack(cosmetic = ''): SVGTemplateResult {
  const back = CARD_BACKS[cosmetic];
  const printed =
    back &&
    svg`
      ${flat('M-40-50H40V50H-40Z', back.ground)}${flat(back.motif, back.ink)}
      <rect x="-31" y="-45" width="62" height="90" rx="7" fill="none" stroke="currentColor" stroke-width="7" />`;
  return svg`${printed ?? plainBack()}<g transform="scale(.85)">${ball()}</g>`;
}
