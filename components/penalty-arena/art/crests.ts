import { svg, type SVGTemplateResult } from 'lit';
import { shield } from '../../core/art/emblems.ts';
import { oval, star } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { LIME, NIGHT, WHITE } from './palette.ts';

const pinkShield = (): SVGTemplateResult => shield('pink-shield', '#ff5d8c', '#b3134e');

export const CRESTS = {
  you: () => svg`
    ${shield('gold-shield', '#ffe03d', '#ffab12')}${flat(star(0, 0, 10.5, 4.8), '#08683a')}`,
  opponent: () => svg`${pinkShield()}${flat('M3-11L-7 3H-1L-3 13 7-2H1Z', WHITE)}`,
  bot: () => svg`
    ${pinkShield()}${line('M0-5v-5', WHITE, 1.6)}${flat(oval(0, -11, 2), LIME)}
    <rect x="-10" y="-6" width="20" height="15" rx="5" fill=${WHITE} />
    ${flat(oval(-4.5, 0, 2.4) + oval(4.5, 0, 2.4), NIGHT)}${line('M-3 5h6', NIGHT, 1.5)}`,
} satisfies Record<string, () => SVGTemplateResult>;
