/** The keeper's body in rigid parts, each drawn about the joint that it turns on. */
import { svg, type SVGTemplateResult } from 'lit';
import { oval, tube } from '../../core/art/geometry.ts';
import { flat, line, paints, part } from '../../core/art/paint.ts';
import { OUTLINE } from './face.ts';
import { LIME, NIGHT, WHITE, type Kit } from './palette.ts';

const LATEX = '#f4f8ff';
const FINGERS = [
  '-7 6 3.6, -11 21 3.2',
  '-2 8 3.6, -3.5 25 3.3',
  '3 8 3.6, 5 24 3.3',
  '7 5 3.4, 12 18 3',
];

/** Limbs are drawn hanging from the origin, for the left side. */
const glove = (): SVGTemplateResult => svg`
  ${[...FINGERS, '6 1 3.8, 17 6 3.4'].map((finger) => part(tube(finger), LATEX, NIGHT))}
  ${flat(oval(0, 5, 10, 9.5), LATEX)}${line('M-10.5 7Q-11-3-6-5', NIGHT, 2)}
  ${flat(oval(0, 6, 5), LIME)}
  <rect x="-8" y="-8" width="16" height="7" rx="3" fill=${LIME} stroke=${NIGHT} />`;

const boot = ({ boots }: Kit): SVGTemplateResult => svg`
  ${line('M4 13v1M-4 13v1M-12 13v1', OUTLINE, 3)}
  ${part('M6-3H-5Q-8 2-16 4Q-21 10-14 11H6Q9 4 6-3Z', boots, OUTLINE)}
  ${line('M-3 3l2 3M-8 4.5l2 3', OUTLINE, 1.3)}`;

export const kitPaints = (kit: Kit): SVGTemplateResult[] =>
  paints(LATEX, WHITE, ...Object.values(kit));

export const upperArm = (kit: Kit): SVGTemplateResult =>
  part(tube('0 0 7.5, 0 27 6.2'), kit.shirt, OUTLINE);

export const forearm = (kit: Kit): SVGTemplateResult => svg`
  ${flat(oval(0, 0, 5.2), kit.shirt)}
  ${part(tube('0 0 6.2, 0 22 5', { open: true }), kit.shirt, OUTLINE)}
  ${line('M0 2V20', kit.band, 2)}
  <g transform="translate(0 27)">${glove()}</g>`;

export const thigh = (kit: Kit): SVGTemplateResult => svg`
  ${part(tube('0 0 8.5, 0 26 6.5'), kit.skin, OUTLINE)}
  ${part('M-10-3Q0-12 10-3L10.5 16Q0 19-10.5 16Z', kit.shorts, OUTLINE)}
  ${line('M-6.5 1V14', kit.shirt, 2.6)}`;

export const shin = (kit: Kit): SVGTemplateResult => svg`
  ${part(tube('0 0 6.5, 0 10 6', { open: true }), kit.skin, OUTLINE)}
  ${part('M-6.5 7H6.5L5 24H-5Z', kit.shirt, OUTLINE)}${line('M-4.5 11h9', kit.band, 2.4)}
  <g transform="translate(0 23)">${boot(kit)}</g>`;

export const torso = (kit: Kit): SVGTemplateResult => svg`
  ${flat(oval(0, 3, 10, 7), kit.shorts)}
  ${part('M-20-38Q0-52 20-38Q19-18 17-1Q0 5-17-1Q-19-18-20-38Z', kit.shirt, OUTLINE)}
  ${flat('M-18-28L0-20 18-28 17.5-21 0-13-17.5-21Z', kit.band)}
  ${flat('M-17-17L0-9 17-17 16.7-13 0-5-16.7-13Z', kit.trim)}
  ${part('M-8-46Q0-30 8-46Z', kit.skin, OUTLINE)}`;
