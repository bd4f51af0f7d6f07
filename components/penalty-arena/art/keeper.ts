import { svg, type SVGTemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { oval, tube } from '../../core/art/geometry.ts';
import { flat, line, paints, part } from '../../core/art/paint.ts';
import { ball, type Leather } from '../../core/art/ball.ts';
import { goggles, head, OUTLINE, type Mood } from './face.ts';
import { KITS, LIME, NIGHT, WHITE, type Kit, type Team } from './palette.ts';
import type { Pose } from './pose.ts';

export interface Keeper {
  team: Team;
  pose: Pose;
  mood: Mood;
  gaze: number;
  holding?: Leather | undefined;
  goggled?: boolean;
}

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

/** A part that a change of pose moves but never redraws. */
const rigid = (kit: Kit, draw: () => unknown): unknown => guard([kit], draw);

const arm = (
  kit: Kit,
  side: number,
  shrug: number,
  shoulder: number,
  elbow: number,
): SVGTemplateResult => svg`
  <g transform="scale(${side} 1) translate(-16 ${-36 - shrug}) rotate(${shoulder})">
    ${rigid(kit, () => part(tube('0 0 7.5, 0 27 6.2'), kit.shirt, OUTLINE))}
    <g transform="translate(0 27) rotate(${elbow})">
      ${rigid(
        kit,
        () => svg`
          ${flat(oval(0, 0, 5.2), kit.shirt)}
          ${part(tube('0 0 6.2, 0 22 5', { open: true }), kit.shirt, OUTLINE)}
          ${line('M0 2V20', kit.band, 2)}
          <g transform="translate(0 27)">${glove()}</g>`,
      )}
    </g>
  </g>`;

const leg = (kit: Kit, side: number, hip: number, knee: number): SVGTemplateResult => svg`
  <g transform="scale(${side} 1) translate(-8 4) rotate(${hip})">
    ${rigid(kit, () => part(tube('0 0 8.5, 0 26 6.5'), kit.skin, OUTLINE))}
    <g transform="translate(0 26) rotate(${knee})">
      ${rigid(
        kit,
        () => svg`
          ${part(tube('0 0 6.5, 0 10 6', { open: true }), kit.skin, OUTLINE)}
          ${part('M-6.5 7H6.5L5 24H-5Z', kit.shirt, OUTLINE)}${line('M-4.5 11h9', kit.band, 2.4)}
          <g transform="translate(0 23)">${boot(kit)}</g>`,
      )}
    </g>
    ${rigid(kit, () => [
      part('M-10-3Q0-12 10-3L10.5 16Q0 19-10.5 16Z', kit.shorts, OUTLINE),
      line('M-6.5 1V14', kit.shirt, 2.6),
    ])}
  </g>`;

const torso = (kit: Kit): SVGTemplateResult => svg`
  ${flat(oval(0, 3, 10, 7), kit.shorts)}
  ${part('M-20-38Q0-52 20-38Q19-18 17-1Q0 5-17-1Q-19-18-20-38Z', kit.shirt, OUTLINE)}
  ${flat('M-18-28L0-20 18-28 17.5-21 0-13-17.5-21Z', kit.band)}
  ${flat('M-17-17L0-9 17-17 16.7-13 0-5-16.7-13Z', kit.trim)}
  ${part('M-8-46Q0-30 8-46Z', kit.skin, OUTLINE)}`;

export function keeperShadow({ x, y, lean }: Pose): SVGTemplateResult {
  const spread = 1 + Math.abs(lean) / 70;
  return svg`
    <ellipse rx="42" ry="6" fill="#032a14" opacity=${0.5 + y / 300}
      transform="translate(${x + lean / 3} 6) scale(${spread} 1)" />`;
}

export function keeper({ team, pose, mood, gaze, holding, goggled }: Keeper): SVGTemplateResult {
  const kit = KITS[team];
  const arms = [
    arm(kit, 1, pose.shrug, pose.leftArm, pose.leftElbow),
    arm(kit, -1, pose.shrug, pose.rightArm, pose.rightElbow),
  ];
  // Arms that reach overhead pass behind the head, or they would hide the face.
  const reaching = pose.leftArm > 125;
  return svg`
    ${rigid(kit, () => paints(LATEX, WHITE, ...Object.values(kit)))}
    <g stroke-width="2" transform="translate(${pose.x} ${pose.y}) rotate(${pose.lean}) scale(${pose.size})">
      ${leg(kit, 1, pose.leftLeg, pose.leftKnee)}${leg(kit, -1, pose.rightLeg, pose.rightKnee)}
      <g class="chest">
        ${reaching ? arms : ''}${rigid(kit, () => torso(kit))}
        <g transform="translate(0 -48) rotate(${pose.nod / 2}) translate(0 -17) rotate(${pose.nod / 2}) scale(1.06)">
          ${guard([kit, mood, gaze], () => head(kit, mood, gaze))}${goggled ? goggles() : ''}
        </g>
        ${reaching ? '' : arms}
        ${holding ? svg`<g transform="translate(0 ${-pose.grip}) scale(1.1)">${ball(holding)}</g>` : ''}
      </g>
    </g>`;
}
