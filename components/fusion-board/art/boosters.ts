import type { Colour } from '../../core/art/colour.ts';
import { oval, star } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { place, type Art } from './drawing.ts';
import { gleam } from './gems.ts';
import { box, cord, CREAM, GOLD, INK, inked, RED, solid, WOOD } from './solid.ts';

export const heartArt: Art = [
  solid('M0 19C-31 0-20-23-6-16Q-1-13 0-10Q1-13 6-16C20-23 31 0 0 19Z', '#ff3566', [-3, -5]),
  gleam('M-15-6q0-6 5-6.5'),
  line('M-5.5 0h11M0-5.5v11', '#8f0c3a', 7),
  line('M-5.5 0h11M0-5.5v11', '#fff', 4.2),
];

const arrow = (shaft: string, tip: string, colour: Colour): Art => [
  line(shaft, INK, 9.5),
  inked(tip, colour, 1.8),
  line(shaft, colour, 6),
];

export const crossedArrowsArt: Art = [
  arrow('M-16-9C-2-9-5 9 9 9', 'M8 0L20 9 8 18Z', '#2fc9f0'),
  gleam('M-16-10.5q4 0 6.5 2', 1.4),
  arrow('M-16 9C-2 9-5-9 9-9', 'M8-18L20-9 8 0Z', GOLD),
  gleam('M-1-4Q2-10 10-10.5', 1.4),
];

export const flaskArt: Art = [
  place(
    [-1, -1.5, 1.08, 14],
    [
      inked('M-4.5-14V-6A12.5 12.5 0 1 0 4.5-6V-14Z', '#e6faff', 1.7),
      flat('M-10.5 3Q-5-1 0 3T10.7 3A10.9 10.9 0 1 1-10.5 3Z', '#8a2fe0'),
      flat('M-10.5 3Q-5-1 0 3T10.7 3C10 15-10 15-10.5 3Z', '#e052e8'),
      inked(box(-4, -18, 8, 5, 1), WOOD),
      inked(box(-6.5, -14, 13, 4), '#e6faff'),
      flat(oval(-3, 8, 2), '#ffe03d'),
      flat(oval(4, 10, 1.6) + oval(3, -2, 1.5), '#2fe0d0'),
      gleam('M-8 4q0-4 3-7', 1.6),
    ],
  ),
  inked(star(15.5, -8, 5.5, 2, 4), '#ff9bea', 1),
];

export const backArrowArt: Art = [
  arrow('M-7-8H3A11.5 11.5 0 0 1 3 15H-8', 'M-6-19V3L-20-8Z', '#5fd83a'),
  line('M16 6Q14 16.5 3 16.8H-8', '#2f9a26', 2.2),
  gleam('M-14-8.5L-9-12.5M-3-9.5H3q4 0 7 2.5', 1.5),
];

export const bulbArt: Art = [
  cord('M-19-4h1M19-4h-1M-16-17l1 1M16-17l-1 1', '#fff07a', 2),
  inked(box(-5.5, 10, 11, 10, 4), '#a9a3cf'),
  line('M-5 15.5H5', INK, 1.2),
  solid('M-6 11C-6 5-13 3-13-6A13 13 0 0 1 13-6C13 3 6 5 6 11Z', '#ffe03d'),
  flat(oval(-0.5, -6.5, 8), '#fff9c2'),
  line('M-2 10L-4.5-3-2 0 0-4 2 0 4.5-3 2 10', '#e8700a', 1.5),
  gleam('M-9.5-8q1-5 5-7', 1.8),
];

export const rocketArt: Art = place(
  [1, -1, 1, 45],
  [
    inked('M-5 11Q-8 19 0 26Q8 19 5 11Z', '#ff8a1c'),
    flat('M-2.5 12Q-4 17 0 21Q4 17 2.5 12Z', '#fff07a'),
    inked('M-7-2Q-16 3-14 15L-6 10ZM7-2Q16 3 14 15L6 10Z', RED),
    solid('M0-25C11-16 11 0 6 12H-6C-11 0-11-16 0-25Z', CREAM, [-8, -6]),
    inked('M0-25Q5.5-20.5 7.3-14Q0-16-7.3-14Q-5.5-20.5 0-25Z', RED),
    inked(oval(0, -4.5, 4.4), '#2fc9f0'),
    flat(oval(-1.4, -5.5, 1.3), '#fff'),
  ],
);
