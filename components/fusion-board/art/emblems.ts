import type { TemplateResult } from 'lit';
import { oval, star } from '../../core/art/geometry.ts';
import { flat, line } from '../../core/art/paint.ts';
import { mirror, place, type Art } from './drawing.ts';
import { gleam } from './gems.ts';
import { box, cord, CREAM, GOLD, INK, inked, picture, RED, solid, VIOLET, WOOD } from './solid.ts';

const GREEN = '#4cc436';
const BLUE = '#2f9df5';
const STEEL = '#cfc8ea';

const pair = (art: Art): Art => [art, mirror(art)];

export const homeEmblem = (): TemplateResult =>
  picture([
    inked(box(8, -17, 6, 12, 1), STEEL),
    solid('M-14-3L0-14 14-3V19H-14Z', CREAM, [-8, 4]),
    solid('M0-20L20-2Q20 3 15 2L0-10-15 2Q-20 3-20-2Z', RED, [0, -16]),
    inked('M-5.5 19V10A5.5 5.5 0 0 1 5.5 10V19Z', WOOD),
    inked(oval(0, -2, 2.8), BLUE, 1.2),
    flat(oval(2.5, 13, 1.1), GOLD),
    gleam('M-14-4L-3-14', 1.5),
  ]);

export const mapEmblem = (): TemplateResult =>
  picture([
    inked('M-19-10L-7-14 7-10 19-14V14L7 18-7 14-19 18Z', '#ffe6b0', 1.8),
    flat('M-18-9L-7-13 2-10Q2-2-7-2T-18 4Z', '#7fd655'),
    flat('M18 3V13L7 17 0 15Q8 12 9 7T18 3Z', '#5cc0f5'),
    flat('M-7-13L7-9V17L-7 13Z', '#8a440c', 0.2),
    line('M-14 11l2-1.5M-8 7.5h2.5M-1 8l2.5-1', '#c22a1a', 2.2),
    solid('M8 5C2-3-.5-6-.5-11A8.5 8.5 0 0 1 16.5-11C16.5-6 14-3 8 5Z', RED, [5, -14]),
    inked(oval(8, -11, 3), '#ffffff', 1),
  ]);

export function settingsEmblem(): TemplateResult {
  const teeth = [0, 45, 90, 135].map((turn) =>
    place([0, 0, 1, turn], inked(box(-4, -19, 8, 38), STEEL, 1.8)),
  );
  return picture([
    teeth,
    flat(oval(0, 0, 14.2), STEEL),
    flat(oval(0, 0.6, 10.5), '#8d80bd'),
    inked(oval(0, 0, 6), '#5a2a9c', 1.8),
    gleam('M-11.5-4Q-10-10-4-11.5', 1.8),
  ]);
}

export const lockEmblem = (): TemplateResult =>
  picture([
    cord('M-8.5-2V-8a8.5 8.5 0 0 1 17 0V-2', STEEL, 4.2),
    solid(box(-15, -4, 30, 23, 5), GOLD, [-3, 0]),
    flat(`${oval(0, 4.5, 3.4)}M-1.5 6h3l1 7h-5Z`, INK),
    gleam('M-11 5V2q0-2 2-2', 1.8),
  ]);

export const videoEmblem = (): TemplateResult =>
  picture([
    solid(box(-19, -15, 38, 31, 6), VIOLET),
    [-13, -5.5, 2, 9.5].map((x) => flat(box(x, -12, 4, 3, 1) + box(x, 9, 4, 3, 1), '#ecd9ff')),
    inked('M-5-7L8 0-5 7Z', '#ffffff'),
  ]);

export const missionsEmblem = (): TemplateResult =>
  picture([
    solid(box(-15, -16, 30, 36, 4), WOOD),
    inked(box(-11, -12, 22, 27, 1), CREAM, 1),
    inked(box(-7, -20, 14, 8, 3), STEEL),
    line('M-8-4l2 2 4-5M-8 4l2 2 4-5', '#1f9a2e', 2.2),
    line(`M1-4H8M1 4H8M1 11H6${oval(-5, 11, 1.5)}`, '#a9805c', 1.8),
  ]);

export const dailyEmblem = (): TemplateResult =>
  picture([
    solid(box(-17, -14, 34, 33, 4), CREAM),
    inked('M-17-5V-11q0-4 4-4H13q4 0 4 4V-5Z', RED, 1.8),
    cord('M-8-18v6M8-18v6', STEEL, 2.6),
    inked(star(0, 7, 9.5, 5), GOLD, 1.3),
  ]);

export const shopEmblem = (): TemplateResult =>
  picture([
    inked(box(-15, -6, 30, 22), '#5a2a6b'),
    inked(oval(-5, 7, 4.5), GOLD, 1.2),
    inked('M3 4h6l2.5 3L6 13 .5 7Z', '#ff6fc4', 1.2),
    solid(box(-18, 10, 36, 9), WOOD, [0, 8]),
    pair([inked('M9-17H15L20-5C20 2 12 2 12-5Z', RED), inked('M3-17H9L12-5C12 2 4 2 4-5Z', CREAM)]),
    inked('M-3-17H3L4-5C4 2-4 2-4-5Z', RED),
  ]);

export const rankingEmblem = (): TemplateResult =>
  picture([
    pair(cord('M10-13h7q1 12-10 13', GOLD, 2.4)),
    inked('M-3 4H3L5 14H-5Z', '#e8930f'),
    solid('M-12-18H12Q14 6 0 7Q-14 6-12-18Z', GOLD),
    solid(box(-11, 12, 22, 8), VIOLET, [0, 12]),
    flat(star(0, -7, 6.5, 3.2), '#fffbe0'),
  ]);

export const eventEmblem = (): TemplateResult =>
  picture([
    solid('M-12-14C-2-20 5-8 19-14L14-3 19 6C5 12-2 0-12 6Z', '#ff4f9a', [0, -8]),
    cord('M-13-15V18', WOOD, 3),
    inked(oval(-13, -17, 3.4), GOLD),
    inked(star(1, -3.5, 7, 3.6), GOLD, 1.1),
    inked(star(8, 15, 5, 2, 4), '#5fe6ff', 1),
  ]);

export const dragonsEmblem = (): TemplateResult =>
  picture([
    inked('M13-5L21-4 17 2 21 7 16 10 19 16 12 17Z', GOLD),
    inked('M-3-11Q-3-18 3-21Q2-15 5-11Z', CREAM),
    inked('M-15 4H3V12L-12 11Z', '#6d1535'),
    solid(
      'M-9-5C-6-17 15-16 15 0Q13 9 16 20H0Q2 16 0 14Q-15 17-15 10Q-4 11 1 4Q-8 7-17 5C-23 2-21-7-14-6Z',
      '#ff5a36',
      [0, -4],
    ),
    flat('M1 19Q3 15 1.5 13L6 10Q8 15 7 19Z', '#ffd9a0'),
    flat('M-14 6l2 3.5 2-3.5ZM-8 6.3l2 3 1.5-3.6Z', '#fff'),
    inked('M6-11Q13-12 18-20Q20-9 11-5Z', CREAM),
    inked(oval(1, -4, 4.2, 4.6), '#ffffff', 1.1),
    flat(oval(0, -3.6, 2.6, 3.3) + oval(-15.5, -2, 1.3, 1), INK),
    flat(oval(-0.8, -5, 1.1), '#fff'),
  ]);

export const eggsEmblem = (): TemplateResult =>
  picture([
    solid('M0-20C9-20 14-6 14 3A14 13 0 0 1-14 3C-14-6-9-20 0-20Z', '#5fe0d0'),
    flat(oval(4, -10, 3) + oval(-5, 0, 3.6) + oval(7, 2, 2.4), '#8a45e6'),
    gleam('M-8-8q1-5 4-7'),
    solid('M-19 7L-13 9-9 7-4 10 1 8 6 10 11 7 14 9 19 7Q17 20 0 20T-19 7Z', WOOD, [0, 10]),
    line('M-13 13l7 2M-2 13.5l8 .5M3 17l9-4', '#ffd08a', 1.2),
  ]);

export const clanEmblem = (): TemplateResult =>
  picture([
    solid('M0-20Q8-14 17-15C19 3 13 14 0 20C-13 14-19 3-17-15Q-8-14 0-20Z', GOLD),
    inked('M0-15Q6-11 13-11C13.5 2 10 10 0 15.5Z', GREEN, 1),
    inked('M0-15Q-6-11-13-11C-13.5 2-10 10 0 15.5Z', BLUE, 1),
    inked('M-7 5L-9-6-4-2 0-8 4-2 9-6 7 5Z', CREAM, 1.3),
  ]);

export const inboxEmblem = (): TemplateResult =>
  picture([
    solid(box(-19, -13, 38, 28, 3), CREAM),
    line('M-17 13L-5 1M17 13L5 1', '#c99a5c', 1.3),
    inked('M-18-12.5H18L0 4Z', '#ffffff'),
    solid(oval(0, 3, 6), RED, [-1, 0], 1.3),
    flat(star(0, 2.8, 3.4, 1.6), '#ffd9a0'),
  ]);
