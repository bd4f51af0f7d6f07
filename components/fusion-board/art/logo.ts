import { html, svg, type TemplateResult } from 'lit';
import type { Colour } from '../../core/art/colour.ts';
import { star } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { mirror, place, type Art } from './drawing.ts';
import { gleam } from './gems.ts';
import { CREAM, INK, inked, RED, solid } from './solid.ts';

/** Each letter is the centre line of a fat stroke, 28 units tall, so the logo waits for no font. */
const LETTERS: Record<string, string> = {
  D: 'M-9-14V14H-4C14 14 14-14-4-14Z',
  R: 'M-9 14V-14H-1C12-14 12 2-1 2H-9M1 3L9 14',
  A: 'M-11 14L-2-14H2L11 14M-7 7H7',
  G: 'M8-12C-4-19-11-9-11 0S-5 18 9 13V2H3',
  O: 'M0-14C14-14 14 14 0 14S-14-14 0-14Z',
  N: 'M-9 14V-14L9 14V-14',
  F: 'M-7 14V-14H8M-7 1H5',
  U: 'M-9-14V4C-9 18 9 18 9 4V-14',
  S: 'M7-13C-10-19-13-3 0 0S10 19-8 13',
  I: 'M0-14V14',
};

/** A word along an arch. `centres` says where each letter stands. */
function word(text: string, centres: number[], face: Colour, side: Colour): Art {
  const pass = (colour: Colour, width: number, drop: number): Art =>
    centres.map((x, i) =>
      place([x, x ** 2 / 900 + drop, 1, x / 9], line(LETTERS[text.charAt(i)] ?? '', colour, width)),
    );
  return [
    pass(INK, 19, 4),
    pass(INK, 19, 0),
    pass(side, 11, 3),
    pass('#ffffff', 10.5, -1),
    pass(face, 10.5, 0.3),
  ];
}

const wing: Art = [
  inked('M20-30L78-76Q122-78 146-36Q128-44 120-24Q104-38 92-16L40 0Z', '#ff8a1c', 3.5),
  flat('M78-72L120-27Q104-40 92-20Z', '#e0520f'),
  line('M78-74Q108-56 120-25M78-74Q90-48 92-18', INK, 2.5),
  line('M24-32L78-75Q120-77 144-38', INK, 11),
  line('M24-32L78-75Q120-77 144-38', RED, 5.5),
  inked('M73-79L80-92 85-79Z', CREAM, 2.5),
];

const egg: Art = [
  inked(
    'M0-14C-34-14-32-40-24-54Q-22-46-16-46Q-18-62 2-74Q2-60 14-52Q20-54 22-62C36-40 32-14 0-14Z',
    RED,
    3.5,
  ),
  flat(
    'M0-16C-24-16-24-32-20-40Q-14-36-10-40Q-12-52-2-60Q0-48 12-42Q18-42 21-48C28-30 20-16 0-16Z',
    '#ffb020',
  ),
  solid('M0-48C10-48 16-34 16-24A16 15 0 0 1-16-24C-16-34-10-48 0-48Z', CREAM, [-4, -36], 3),
  line('M-15-29l7 4 5-7 6 7 5-6 7 3', INK, 2.2),
  gleam('M-8-36q1-4 4-6'),
];

/** The game's name on a winged crest. It is decorative: the heading around it has the words. */
export const logo = (): TemplateResult =>
  html`<svg
    class="logo"
    viewBox="-150 -85 300 170"
    stroke-linejoin="round"
    stroke-linecap="round"
    aria-hidden="true"
  >
    ${svg`<g transform="scale(.96)">${[
      place([0, 8], [wing, mirror(wing)]),
      place([0, -21, 0.86], egg),
      inked('M-112 10H112Q108 52 92 70Q40 70 0 86Q-40 70-92 70Q-108 52-112 10Z', '#5a22a8', 4),
      line('M-103 20Q-100 48-89 64Q-40 64 0 79Q40 64 89 64Q100 48 103 20', '#ffc928', 3),
      place([0, -10, 1.28], word('DRAGON', [-83, -50, -17, 17, 50, 84], '#ffd21f', '#e8700a')),
      place([0, 38, 0.95], word('FUSION', [-71, -41, -10, 12, 38, 71], '#8ff0ff', '#2a7fe6')),
      flat(star(122, -22, 10, 2.4, 4) + star(-120, 30, 7, 1.8, 4), '#fff'),
    ]}</g>`}
  </svg>`;
