/** The keeper as nested layers, one for each joint, so that a dive repaints nothing. */
import { html, svg, type TemplateResult } from 'lit';
import { ball } from '../../core/art/ball.ts';
import { FEATURES, goggles, head, MOODS, type Mood } from '../art/face.ts';
import { forearm, kitPaints, shin, thigh, torso, upperArm } from '../art/keeper.ts';
import type { Kit } from '../art/palette.ts';
import { POSES, type Pose } from '../art/pose.ts';
import { drawing, layer, unlit } from './layer.ts';
import type { Placement, Score } from './score.ts';

/** Limbs are drawn for the left side, so the right ones are mirrored and turn the other way. */
const joints = (pose: Pose) =>
  ({
    shadow: { x: pose.x + pose.lean / 3, y: 6, width: 1 + Math.abs(pose.lean) / 70 },
    hips: { x: pose.x, y: pose.y, turn: pose.lean, size: pose.size },
    leftLeg: { x: -8, y: 4, turn: pose.leftLeg },
    leftKnee: { y: 26, turn: pose.leftKnee },
    rightLeg: { x: 8, y: 4, turn: -pose.rightLeg, width: -1 },
    rightKnee: { y: 26, turn: pose.rightKnee },
    leftArm: { x: -16, y: -36 - pose.shrug, turn: pose.leftArm },
    leftElbow: { y: 27, turn: pose.leftElbow },
    rightArm: { x: 16, y: -36 - pose.shrug, turn: -pose.rightArm, width: -1 },
    rightElbow: { y: 27, turn: pose.rightElbow },
    head: { x: pose.nod * 0.15, y: -65, turn: pose.nod, size: 1.06 },
    held: { y: -pose.grip, size: 1.1 },
  }) satisfies Record<string, Placement>;

type Joint = keyof ReturnType<typeof joints>;

/** `leather` is the ball that he may catch. */
export function puppet(kit: Kit, leather: string | undefined): TemplateResult {
  const rest = joints(POSES.waiting);
  const joint = (name: Joint, art: unknown, inside?: unknown): TemplateResult =>
    layer(name, [drawing(art), inside], rest[name]);
  const sides = ['left', 'right'] as const;
  const legs = sides.map((side) =>
    joint(`${side}Leg`, thigh(kit), joint(`${side}Knee`, shin(kit))),
  );
  const arms = sides.map((side) =>
    joint(`${side}Arm`, upperArm(kit), joint(`${side}Elbow`, forearm(kit))),
  );
  const faces = MOODS.map((mood) =>
    mood === 'ready' ? layer(mood, drawing(FEATURES[mood]())) : unlit(mood, FEATURES[mood]()),
  );
  const chest = html`<div class="chest">
    ${drawing(torso(kit))}${arms}${joint('head', head(kit), [faces, unlit('goggles', goggles())])}
    ${unlit('held', ball(leather))}
  </div>`;
  return html`
    ${joint('shadow', svg`<ellipse rx="42" ry="6" fill="#032a14" fill-opacity=".38" />`)}
    ${joint('hips', kitPaints(kit), [legs, chest])}
  `;
}

/** Writes the keeper's part of a score, from his waiting pose. */
export class Puppeteer {
  #mood: Mood = 'ready';

  constructor(private readonly score: Score) {
    for (const [name, rest] of Object.entries(joints(POSES.waiting))) {
      score.layer(name, { ...rest, opacity: name === 'held' ? 0 : 1 });
    }
  }

  pose(at: number, seconds: number, pose: Pose, easing?: string): this {
    for (const [name, place] of Object.entries(joints(pose))) {
      this.score.layer(name).move(at, seconds, place, easing);
    }
    return this;
  }

  feel(at: number, mood: Mood): this {
    if (mood === this.#mood) return this;
    this.score.layer(this.#mood).fade(at, 0, 0);
    this.score.layer(mood, { opacity: 0 }).fade(at, 0, 1);
    this.#mood = mood;
    return this;
  }
}
