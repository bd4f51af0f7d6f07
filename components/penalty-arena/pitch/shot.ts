import type { Direction } from '../../../party/arena/rules/cards.ts';
import type { Reveal } from '../../../party/arena/rules/events.ts';
import type { Point } from '../../core/art/geometry.ts';
import { grasp, mirrored, POSES, type Pose } from '../art/pose.ts';

export const SIDES: Record<Direction, number> = { left: -1, center: 0, right: 1 };

/** How a revealed kick looks on the pitch. */
export interface Shot {
  /** Where the ball goes: -1 left, 0 centre, 1 right. */
  side: number;
  target: Point;
  stoppedBy: 'net' | 'gloves' | 'wall';
  /** The keeper as the ball arrives. */
  stretch: Pose;
  golden: boolean;
  walled: boolean;
  nightVision: boolean;
}

const towards = (side: number, pose: Pose): Pose => (side > 0 ? mirrored(pose) : pose);

export function shotOf({ kick, defence, goals, nightVision }: Reveal): Shot {
  const golden = kick === 'golden-goal';
  const walled = defence === 'super-wall';
  const dive = walled ? 0 : SIDES[defence];
  // A Gol de Ouro names no direction, so it goes wherever the keeper is not.
  const side = golden ? -dive || 1 : SIDES[kick];
  const shot = { side, golden, walled, nightVision };
  const corner: Point = [side * 116, -94];

  if (walled) {
    const stretch = towards(-side, { ...POSES.crouching, x: -88 });
    return { ...shot, target: corner, stretch, stoppedBy: goals ? 'net' : 'wall' };
  }
  if (goals) {
    const stretch = dive ? towards(dive, POSES.diving) : POSES.leaping;
    return { ...shot, target: corner, stretch, stoppedBy: 'net' };
  }
  const stretch = dive ? towards(dive, POSES.catching) : POSES.gathering;
  return { ...shot, target: grasp(stretch), stretch, stoppedBy: 'gloves' };
}
