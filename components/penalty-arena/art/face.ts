import { svg, type SVGTemplateResult } from 'lit';
import { oval } from '../../core/art/geometry.ts';
import { flat, line, part } from '../../core/art/paint.ts';
import { LIME, WHITE, type Kit } from './palette.ts';

export const MOODS = ['ready', 'straining', 'shocked', 'sad', 'happy'] as const;

export type Mood = (typeof MOODS)[number];

export const OUTLINE = '#3b1030';
const LASH = '#24102a';

const outlined = (path: string, fill: string): SVGTemplateResult =>
  svg`<path d=${path} fill=${fill} stroke=${OUTLINE} stroke-width="1.3" />`;

const eyes = (height: number, pupil: number, gaze = 0): SVGTemplateResult => svg`
  <g class="eyes">
    ${[-8, 8].map((x) => [
      outlined(oval(x, 1, 6, height), WHITE),
      flat(oval(x * 0.9 + gaze, 1.5, pupil), LASH),
      flat(oval(x * 0.9 + gaze - 1, 0.2, 1.1), WHITE),
    ])}
  </g>`;

const brows = (path: string): SVGTemplateResult => line(path, LASH, 2.6);

/** He is shocked with a look to the right: mirror it for the left. */
export const FEATURES: Record<Mood, () => SVGTemplateResult[]> = {
  ready: () => [
    eyes(6, 3.4),
    brows('M-14-8L-4-5M14-8L4-5'),
    outlined('M-7 14Q1 16 8 12.5Q7 20 0 19.5T-7 14Z', WHITE),
  ],
  straining: () => [
    eyes(5, 3),
    brows('M-14-8L-3-3.5M14-8L3-3.5'),
    outlined('M-6 13H6a3 3 0 0 1 0 6H-6a3 3 0 0 1 0-6ZM-3 13v6M3 13v6', WHITE),
  ],
  shocked: () => [
    eyes(7, 2.7, 2.8),
    brows('M-14-7q4-4 9-4M14-7q-4-4-9-4'),
    outlined('M-7 19.5C-8 8 8 8 7 19.5Q0 23-7 19.5Z', '#5e0f2c'),
    flat('M-4 19.5q4-5 8 0q-4 2-8 0Z', '#ff7f96'),
  ],
  sad: () => [
    line('M-13 2q5 4 10 0M13 2q-5 4-10 0', LASH, 2.2),
    brows('M-14-4L-5-8M14-4L5-8'),
    line('M-6 18q6-7 12 0', OUTLINE, 2),
    flat('M-12 5q5 8 0 9t0-9Z', '#9fe3ff'),
  ],
  happy: () => [
    line('M-13 3q5-8 10 0M13 3q-5-8-10 0', LASH, 2.4),
    brows('M-14-7q4-3 9-2M14-7q-4-3-9-2'),
    outlined('M-10 11H10C9 25-9 25-10 11Z', '#5e0f2c'),
    flat('M-9 11.6H9l-1 3H-8Z', WHITE),
    flat('M-4 20q4-5 8 0q-4 2-8 0Z', '#ff7f96'),
  ],
};

const HAIR =
  'M-21 0A8 8 0 0 1-23-15A9 9 0 0 1-12-26A10 10 0 0 1 4-29A9 9 0 0 1 18-23A9 9 0 0 1 24-10' +
  'Q24-4 20-1Q19-11 14-14Q0-10-14-14Q-19-9-21 0Z';

/** The keeper's head, centred on the origin, to go under his `FEATURES`. */
export const head = ({ skin, hair }: Kit): SVGTemplateResult => svg`
  ${[-20, 20].map((x) => part(oval(x, 3, 4.5, 5.5), skin, OUTLINE))}
  ${part('M-20-4C-20-26 20-26 20-4C21 14 12 24 0 24S-21 14-20-4Z', skin, OUTLINE)}
  ${part(HAIR, hair, '#200c0c')}
  ${flat(oval(-13, 11, 4, 2.5) + oval(13, 11, 4, 2.5), '#ff5d6c', 0.4)}
  ${line('M-2 8q2 2 4 0', OUTLINE, 1.4)}`;

/** What Visão Noturna puts over the keeper's eyes. */
export const goggles = (): SVGTemplateResult => svg`
  ${line('M-21 0H21', '#04261a', 7)}
  ${[-9, 9].map((x) => [
    flat(oval(x, 0, 9.5), '#04261a'),
    flat(oval(x, 0, 6.8), LIME),
    flat(oval(x - 2, -2, 2.2), WHITE),
  ])}`;
