/** Badges about 44 across, centred on the origin. */
import { svg, type SVGTemplateResult } from 'lit';
import { ball } from './ball.ts';
import { LIME, NIGHT, WHITE } from './colour.ts';
import { oval, star } from './geometry.ts';
import { sparkle, wash } from './light.ts';
import { flat, line } from './paint.ts';

const SHIELD = 'M0-20Q9-14 17-15C19 4 12 15 0 21C-12 15-19 4-17-15Q-9-14 0-20Z';

export const shield = (name: string, top: string, bottom: string): SVGTemplateResult => svg`
  ${line(SHIELD, NIGHT, 5)}${wash(name, SHIELD, [0, top], [1, bottom])}${line(SHIELD, WHITE, 2.2)}`;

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

/** The ground that each emblem stands on. White text is readable on all of them. */
export const VIP_COLOURS = {
  'night-vision': '#0a7a4b',
  'super-wall': '#1349b8',
  'golden-goal': '#9a4a06',
};
