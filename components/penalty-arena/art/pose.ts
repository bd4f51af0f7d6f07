import type { Point } from '../../core/art/geometry.ts';

/**
 * Where each of the keeper's joints is. Every field is a number, so any pose tweens into any other.
 * A limb's angle is 0 hanging down, 90 straight out and 180 overhead; elbows and knees add to it.
 * Left and right are as the kicker sees them.
 */
export interface Pose {
  /** The hips, measured from the middle of the goal line. */
  x: number;
  y: number;
  lean: number;
  size: number;
  nod: number;
  /** How far the shoulders are raised, to reach past the head. */
  shrug: number;
  leftArm: number;
  leftElbow: number;
  rightArm: number;
  rightElbow: number;
  leftLeg: number;
  leftKnee: number;
  rightLeg: number;
  rightKnee: number;
  /** How far above the hips a caught ball is held. */
  grip: number;
}

type Limb = [root: number, bend: number];

const arms = ([leftArm, leftElbow]: Limb, [rightArm, rightElbow]: Limb = [leftArm, leftElbow]) => ({
  leftArm,
  leftElbow,
  rightArm,
  rightElbow,
});

const legs = ([leftLeg, leftKnee]: Limb, [rightLeg, rightKnee]: Limb = [leftLeg, leftKnee]) => ({
  leftLeg,
  leftKnee,
  rightLeg,
  rightKnee,
});

export const mirrored = (pose: Pose): Pose => ({
  ...pose,
  x: -pose.x,
  lean: -pose.lean,
  nod: -pose.nod,
  ...arms([pose.rightArm, pose.rightElbow], [pose.leftArm, pose.leftElbow]),
  ...legs([pose.rightLeg, pose.rightKnee], [pose.leftLeg, pose.leftKnee]),
});

/** Where the ball is when the keeper holds it in this pose. */
export function grasp({ x, y, lean, size, grip }: Pose): Point {
  const angle = (lean * Math.PI) / 180;
  return [x + Math.sin(angle) * grip * size, y - Math.cos(angle) * grip * size];
}

const upright = { x: 0, lean: 0, size: 0.82, nod: 0, shrug: 0, grip: 20 };
const flying = { x: -36, y: -48, lean: -68, size: 0.92, nod: 38, shrug: 0, grip: 112 };

/** Poses that go to one side go left: `mirrored` gives the other. */
export const POSES = {
  waiting: { ...upright, y: -42, ...arms([58, 62]), ...legs([42, -48]) },
  crouching: { ...upright, y: -32, ...arms([38, 34]), ...legs([66, -88]) },
  diving: { ...flying, ...arms([140, 36], [128, 42]), ...legs([10, -16], [48, -74]) },
  leaping: { ...upright, y: -52, size: 0.86, ...arms([104, 36]), ...legs([44, -20]) },
  /** At full stretch, with the gloves closed on the ball. */
  catching: {
    ...flying,
    x: -22,
    nod: 16,
    shrug: 9,
    ...arms([156, 38]),
    ...legs([8, -10], [40, -66]),
  },
  /** With the ball hugged to the chest. */
  gathering: { ...upright, y: -46, size: 0.88, ...arms([62, -140]), ...legs([38, -44]) },
  beaten: { ...upright, y: -14, lean: -5, nod: -9, ...arms([104, 92]), ...legs([100, -44]) },
  celebrating: {
    ...upright,
    y: -58,
    lean: 4,
    nod: -7,
    ...arms([128, 34]),
    ...legs([20, -14], [62, -104]),
  },
} satisfies Record<string, Pose>;
