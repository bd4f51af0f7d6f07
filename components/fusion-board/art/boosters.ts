import { svg } from 'lit';
import type { Booster } from '../../../party/fusion/rules/intent.ts';
import type { Colour } from '../../core/art/colour.ts';
import { oval, star } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { domed, downward, edged, place, type Art } from './drawing.ts';
import { gleam } from './gems.ts';

const INK = '#3a1430';

export const boosterGradients: Art = [
  domed('heart', '#ff9ab0', '#f0285a', '#b3124a'),
  downward('potion', '#ff6fd8', '#7a2fe0'),
];

const heart = (moves: number): Art => [
  edged(
    'M0 17C-27 0-18-20-6-15Q-1-13 0-9Q1-13 6-15C18-20 27 0 0 17Z',
    'url(#heart)',
    '#5c0828',
    1.8,
  ),
  gleam('M-13.5-6q0-5 5-5'),
  svg`<text y="6" font-size="15" text-anchor="middle" fill="#fff" stroke="#5c0828" stroke-width="3"
    paint-order="stroke">+${moves}</text>`,
];

const arrow = (shaft: string, tip: string, colour: Colour): Art => [
  line(shaft, INK, 8.5),
  edged(tip, colour, INK, 1.8),
  line(shaft, colour, 5),
];

const crossedArrows: Art = [
  arrow('M-15-8C-2-8-4 8 9 8', 'M8 0L18 8 8 16Z', '#2fc9f0'),
  arrow('M-15 8C-2 8-4-8 9-8', 'M8-16L18-8 8 0Z', '#ffc21f'),
];

const flask: Art = [
  place(
    [0, -1, 1, 14],
    [
      edged('M-4.5-14V-6A12.5 12.5 0 1 0 4.5-6V-14Z', '#e6faff', INK, 1.8),
      flat('M-10.5 3Q-5-1 0 3T10.7 3A10.9 10.9 0 1 1-10.5 3Z', 'url(#potion)'),
      edged('M-6-18H6V-12H-6Z', '#d98a3a', INK, 1.6),
      flat(oval(-3, 9, 2), '#ffe03d'),
      flat(oval(4, 11, 1.6) + oval(3, -2, 1.5), '#2fe0d0'),
      gleam('M-8 1q1-3 3-4', 1.6),
    ],
  ),
  flat(star(15, -10, 5, 1.4, 4), '#c23fc9'),
];

export const boosterArt = (booster: Booster, reviveMoves: number): Art =>
  ({ revive: heart(reviveMoves), shuffle: crossedArrows, remix: flask })[booster];
