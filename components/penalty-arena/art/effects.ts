/** What flies and flashes during a kick. */
import { svg, type SVGTemplateResult } from 'lit';
import { oval, star, xy, type Point } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { halo, scatter, wash } from '../../core/art/light.ts';
import { GOLD, LIME, NIGHT, PINK, SKY, WHITE } from './palette.ts';

/** A comet's tail from the origin to `tip`, bowed to one side. */
export function trail([x, y]: Point, bow: number, colour: string): SVGTemplateResult {
  const streak = (width: number): string =>
    `M0 0Q${xy([x / 2 + bow - width / 2, y * 0.4])} ${xy([x - width, y])}h${2 * width}` +
    `Q${xy([x / 2 + bow + width / 2, y * 0.4])} 0 0Z`;
  return svg`
    ${wash(`trail-${colour.slice(1)}`, streak(17), [0, colour], [0.5, colour, 0.9], [1, WHITE, 0.3])}
    ${wash('trail-core', streak(7), [0, WHITE], [1, WHITE, 0.3])}`;
}

/** The air behind a keeper who dives to the left, from his hips. */
export const slipstream = (): SVGTemplateResult => svg`
  ${halo(oval(-42, -20, 84, 58), '#7fc4ff', 0.6)}
  ${line('M14-36q20 2 36 14M28-42q12 2 22 9M-14 24q16 10 34 12', WHITE, 2, 0.7)}
  ${flat('M-11-58q0 10-5 7t5-7ZM2-48q-4 9-7 4t7-4Z', '#9fe3ff')}`;

const PAPERS = [GOLD, PINK, GOLD, WHITE, SKY, LIME];

/** One handful of paper, around the origin. Each `handful` is different. */
export const confetti = (handful: number): SVGTemplateResult[] =>
  Array.from({ length: 5 }, (_, piece) => {
    const i = handful * 5 + piece;
    return svg`
      <rect x="-4" y="-2" width="8" height="4" rx="1" fill=${PAPERS[i % PAPERS.length] ?? GOLD}
        transform="rotate(${piece * 72 + scatter(i) * 50}) translate(${14 + scatter(i + 60) * 40})
          rotate(${scatter(i + 120) * 180})" />`;
  });

/** The sunburst behind a Gol de Ouro. */
export const rays = (): SVGTemplateResult => svg`
  ${halo(oval(0, 0, 210), '#ffb400', 0.9)}${flat(star(0, 0, 230, 26, 14), '#fff3a0', 0.45)}`;

/** The sight that Visão Noturna puts where the ball will go. */
export const reticle = (): SVGTemplateResult => svg`
  ${halo(oval(0, 0, 44), LIME, 0.7)}
  ${line(`${oval(0, 0, 23)}M0-32v16M0 32V16M-32 0h16M32 0H16`, LIME, 3)}${flat(oval(0, 0, 3), WHITE)}`;

const LETTERING = {
  gold: ['#fffbd0', GOLD, '#ffa812'],
  ice: [WHITE, '#c9efff', SKY],
  rose: [WHITE, '#ffc2d3', PINK],
} as const;

export type Lettering = keyof typeof LETTERING;

/** A word in stadium letters, centred on the origin and no wider than `width`. */
export function headline(text: string, lettering: Lettering, width: number): SVGTemplateResult {
  const [top, middle, bottom] = LETTERING[lettering];
  const size = Math.min(64, (width / text.length) * 1.75);
  return svg`
    ${wash(`letters-${lettering}`, 'M0 0', [0.2, top], [0.5, middle], [0.85, bottom])}
    <g class="headline" font-size=${size} text-anchor="middle" stroke=${NIGHT} paint-order="stroke"
      transform="rotate(-5) translate(0 ${size * 0.35})">
      <text y=${size / 13} fill=${NIGHT} stroke-width=${size / 4}>${text}</text>
      <text fill="url(#letters-${lettering})" stroke-width=${size / 6}>${text}</text>
    </g>`;
}
