import { svg } from 'lit';
import { ELEMENTS, type Element } from '../../../party/fusion/rules/piece.ts';
import { mix, type Colour } from '../../core/art/colour.ts';
import { oval, star } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { domed, downward, edged, type Art } from './drawing.ts';

interface Hues {
  light: Colour;
  main: Colour;
  deep: Colour;
  edge: Colour;
}

export const HUES: Record<Element, Hues> = {
  fire: { light: '#ff9a5c', main: '#f8402a', deep: '#b3141f', edge: '#5c0812' },
  water: { light: '#8fe0ff', main: '#1f93f5', deep: '#1252c4', edge: '#082a6e' },
  earth: { light: '#b5ee5c', main: '#4cb82e', deep: '#1f7a26', edge: '#0c3d16' },
  air: { light: '#ffffff', main: '#e3f8ff', deep: '#7fc6e0', edge: '#1f5a7d' },
  light: { light: '#fffbc2', main: '#ffd21f', deep: '#e88a0a', edge: '#7a3d00' },
  shadow: { light: '#e6c2ff', main: '#ab5cff', deep: '#7330d6', edge: '#250a5c' },
};

/** A flame, a drop, a cut stone, a cloud, a star and a moon: no two need colour to tell apart. */
export const SILHOUETTES: Record<Element, string> = {
  fire: 'M0 18C-12 18-18 10-17 1Q-17-6-15-12Q-12-8-8-7Q-8-15 2-20Q2-12 8-7Q12-9 14-14Q18-6 17.5 2C17 11 11 18 0 18Z',
  water: 'M0-20C4-12 15-5 15 4.5A15 14 0 0 1-15 4.5C-15-5-4-12 0-20Z',
  earth: 'M-10-16.5H10L16.5-10V10L10 16.5H-10L-16.5 10V-10Z',
  air: 'M-10 14A9 9 0 0 1-14.5-3A8 8 0 0 1-5-10.5A10 10 0 0 1 13-4A9.3 9.3 0 0 1 10.5 14Z',
  light:
    'M-2-18.5Q0-21 2-18.5L7-9 17.5-7Q20.5-6 18.5-3.5L11.5 4.5 13 15.5Q13 18.5 10 17.5L0 13-10 17.5Q-13 18.5-13 15.5L-11.5 4.5-18.5-3.5Q-20.5-6-17.5-7L-7-9Z',
  shadow: 'M3-18A18 18 0 1 0 18 5Q18.5 2 15.5 3.5C3 9-5-5 4.5-15Q6.5-17.5 3-18Z',
};

export const gleam = (path: string, width = 2.2): Art => line(path, '#fff', width, 0.85);

const MARKINGS: Record<Element, Art> = {
  fire: [
    flat(
      'M0 14.5C-8 14.5-10 8-7 2Q-5 4-3.5 4Q-4-2 1-6Q2 0 6 3C10 8 7 14.5 0 14.5Z',
      'url(#flame-core)',
    ),
    gleam('M-13.5-3q-1 4 0 7M-4.5-9q1-3 3-5'),
  ],
  water: [
    flat('M-10.5 6Q-5 1 0 5T11 4A10.8 10 0 0 1-10.5 6Z', '#8ff0ff', 0.75),
    gleam('M-9.5 0Q-8-4-3-9'),
    flat(oval(5, 9.5, 1.6), '#fff'),
  ],
  earth: [
    flat('M-10-15H10L7-11H-7L-11-7V7L-15 9V-10Z', '#e6ffb0', 0.5),
    edged('M-7 7C-11-4-2-9 8.5-9C9 2 4 10-7 7Z', '#e3fba0', HUES.earth.deep, 1.3),
    line('M-8.5 8.5L4-4.5M-2 2V-3M-2 2H3', HUES.earth.deep, 1.3),
    gleam('M-12.5-8.5L-8.5-12.5H-3', 1.8),
  ],
  air: line('M-11 3H3A4.6 4.6 0 1 0-1.5-2.5M-7 8H8A3 3 0 1 0 9 2.5', '#2f9fc9', 2.2),
  light: [
    flat(
      'M0-1V-17L6-8.5ZM0-1L16.5-6 10 3ZM0-1L10.5 13.5 0 10ZM0-1L-10.5 13.5-10 3Z',
      '#f09a0a',
      0.4,
    ),
    flat(oval(0, -1, 4.2), '#fffde6', 0.9),
    gleam('M-13-5L-6-6.5-2-13', 1.8),
  ],
  shadow: [
    edged(star(11, -7, 7, 2.4, 4), '#ff9bea', HUES.shadow.edge, 1),
    flat(oval(-5, 8, 2.6) + oval(3, 11.5, 1.7), '#5a1fb8', 0.55),
    gleam('M-13.5 0Q-13-9-6-13'),
  ],
};

export const gemGradients: Art = [
  downward('flame-core', '#ffb020', '#fff07a'),
  ELEMENTS.map((element) => {
    const { light, main, deep } = HUES[element];
    return domed(`gem-${element}`, light, main, mix(main, deep, 0.5));
  }),
];

/** An element's shape with no marking: its shadow, its thick side and its lit face. */
export function plainGem(element: Element): Art {
  const outline = SILHOUETTES[element];
  const { deep, edge } = HUES[element];
  return svg`
    <path d=${outline} transform="translate(0 2.6) scale(1.05)" fill="#12061f73" />
    ${edged(outline, deep, edge, 2)}
    <path d=${outline} transform="translate(0 -1.3) scale(.9 .88)" fill="url(#gem-${element})" />`;
}

export const gemArt = (element: Element): Art => [plainGem(element), MARKINGS[element]];
