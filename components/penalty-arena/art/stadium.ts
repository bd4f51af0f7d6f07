/**
 * The scenery, in three layers so that the crowd can jump without anything being painted again.
 * The origin is the middle of the goal line. It is drawn far past any frame, to fill wide ones.
 */
import { svg, type SVGTemplateResult } from 'lit';
import { oval } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { fans, flag } from './crowd.ts';
import { halo, scatter, sparkle, wash } from '../../core/art/light.ts';
import { NIGHT, PINK, SKY, WHITE } from './palette.ts';

const REACH = 1100;
const BOARDS = -50;
const TURF = -33;
export const SPOT = { x: 0, y: 72 };

const band = (top: number, height: number): string =>
  `M${-REACH} ${top}H${REACH}v${height}H${-REACH}Z`;

/** An edge of the bowl: lowest behind the goal, and rising towards the corners. */
const rim = (y: number, rise: number): string =>
  `M${-REACH} ${y - rise}C-400 ${y - rise} -260 ${y} 0 ${y}S400 ${y - rise} ${REACH} ${y - rise}`;

const tier = (y: number, rise: number): string => `${rim(y, rise)}V${TURF}H${-REACH}Z`;

const floodlight = (x: number, y: number): SVGTemplateResult => svg`
  <g transform="translate(${x} ${y}) scale(${-Math.sign(x)} 1) rotate(8)">
    ${wash('beam', 'M-18 0L70 250 250 190 18-8Z', [0, '#dff3ff', 0.36], [0.72, '#dff3ff', 0])}
    ${halo(oval(0, 0, 78, 62), '#bfe4ff', 0.85)}
    <rect x="-21" y="-12" width="42" height="24" rx="4" fill="#1a2470" stroke="#7f9be8" stroke-width="1.2" />
    ${[-14.5, -4.8, 4.8, 14.5].map((lamp) => flat(oval(lamp, -5, 4) + oval(lamp, 5, 4), WHITE))}
    ${halo(oval(0, 0, 34, 22), WHITE, 0.8)}${sparkle(0, 0, 44, 0.55)}
  </g>`;

export const sky = (): SVGTemplateResult => svg`
  ${flat(band(-900, 900), 'var(--_shade-1)')}
  ${wash('sky', band(-340, 200), [0, 'var(--_shade-1)'], [0.75, 'var(--_shade-3)'], [1, 'var(--_shade-5)'])}
  ${Array.from({ length: 70 }, (_, i) =>
    sparkle(scatter(i) * 1300 - 650, -205 - scatter(i + 99) * 170, 1 + scatter(i + 7) * 2, 0.6),
  )}
  ${flat(tier(-168, 62), 'var(--_shade-2)')}${flat(tier(-157, 60), 'var(--_shade-3)')}`;

export const crowd = (): SVGTemplateResult => svg`
  ${fans()}
  ${flat(tier(-155, 60), 'url(#far-fans)', 0.6)}
  ${flat(tier(-112, 34), 'var(--_shade-3)')}${flat(tier(-112, 34), 'url(#fans)', 0.75)}
  ${wash('stand-shade', tier(-157, 60), [0, NIGHT, 0.05], [1, NIGHT, 0.3])}
  ${[-96, -250, -420].map((x) => flag(x, -140 + x / 60, '#ffd21f', '#12a150'))}
  ${[-58, -215, -340].map((x) => flag(x, x < -99 ? -84 : -136, '#12a150', '#ffd21f'))}
  ${[96, 250, 420].map((x) => flag(x, -140 - x / 60, PINK, WHITE))}
  ${[58, 215, 340].map((x) => flag(x, x > 99 ? -84 : -136, WHITE, PINK))}`;

/** Camera flashes in the stands. */
export const flashes = (): SVGTemplateResult[] =>
  Array.from({ length: 36 }, (_, i) =>
    sparkle(scatter(i) * 900 - 450, -60 - scatter(i + 50) * 100, 4 + (i % 5)),
  );

const MOWN_STRIPES = [
  [-26, 8],
  [-8, 13],
  [22, 22],
  [72, 34],
  [150, 52],
  [270, 80],
] as const;

export const ground = (): SVGTemplateResult => svg`
  ${line(rim(-157, 60), SKY, 1.4, 0.8)}
  ${line(rim(-112, 34), 'var(--_shade-2)', 8)}${line(rim(-112, 34), '#ffd21f', 1.2, 0.8)}
  <pattern id="boards" y=${BOARDS} width="160" height="17" patternUnits="userSpaceOnUse">
    ${flat('M0 0H80V17H0Z', '#0b7d4a')}${flat('M80 0H160V17H80Z', '#1349b8')}
    ${Array.from({ length: 10 }, (_, i) => line(`M${i * 16 + 6} 4l4 4.5-4 4.5`, '#9dffcf', 2, 0.55))}
  </pattern>
  <path d=${band(BOARDS, 17)} fill="url(#boards)" stroke=${NIGHT} stroke-width="1.5" />
  ${wash('turf', band(TURF, 700), [0, '#1f9a45'], [0.12, '#3fc553'], [0.3, '#1d9440'], [0.6, '#0c5f35'])}
  ${MOWN_STRIPES.map(([top, height]) => flat(band(top, height), '#04521f', 0.16))}
  ${halo(oval(0, 40, 230, 80), '#eaffb0', 0.4)}
  ${line(`M${-REACH} 0H${REACH}M-200 0l-34 26H234L200 0M-400 0l-250 165H650L400 0`, WHITE, 2, 0.8)}
  ${flat(oval(SPOT.x, SPOT.y + 18, 22, 6), WHITE, 0.9)}
  ${[-1, 1].map((side) => [floodlight(side * 155, -184), floodlight(side * 390, -218)])}`;
