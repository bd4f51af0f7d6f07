/** Badges about 44 across, centred on the origin: the two crests and the three VIP cards. */
import { svg, type SVGTemplateResult } from 'lit';
import { oval, star } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { ball } from './ball.ts';
import { sparkle, wash } from './light.ts';
import { LIME, NIGHT, WHITE } from './palette.ts';

const SHIELD = 'M0-20Q9-14 17-15C19 4 12 15 0 21C-12 15-19 4-17-15Q-9-14 0-20Z';

const shield = (name: string, top: string, bottom: string): SVGTemplateResult => svg`
  ${line(SHIELD, NIGHT, 5)}${wash(name, SHIELD, [0, top], [1, bottom])}${line(SHIELD, WHITE, 2.2)}`;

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

export const VIP_EMBLEMS = {
  'night-vision': () => svg`
    <path d="M-20 0Q0-22 20 0Q0 22-20 0Z" fill="#eafff1" stroke="#04361f" stroke-width="2" />
    ${wash('iris', oval(0, 0, 9), [0, '#12b855'], [1, '#c8ff5a'])}${line(oval(0, 0, 9), '#04361f', 1.5)}
    ${flat(oval(0, 0, 2.8, 6.5), '#04261a')}${flat(oval(-3.5, -3.5, 2.2), WHITE)}
    ${line('M0-15v-5M-11-12l-3-4M11-12l3-4', LIME, 2.2)}`,
  'super-wall': () => svg`
    ${shield('brick-shield', '#ff8a4a', '#d63d1a')}
    ${line('M-16-7H16M-15 2H15M-10 11H10M0-18V-7M-7-7V2M7-7V2M0 2v9', '#ffe6cf', 1.4)}`,
  'golden-goal': () => svg`
    ${flat(star(0, 0, 24, 14, 10), '#fff3a0', 0.85)}${ball('golden')}${sparkle(-7, -8, 7)}`,
} satisfies Record<string, () => SVGTemplateResult>;
