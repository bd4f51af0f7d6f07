import type { Mood } from '../art/face.ts';
import { POSES, type Pose } from '../art/pose.ts';

/** One instant on the pitch. Timelines move these numbers, each from 0 to 1, and Lit draws them. */
export interface Frame {
  pose: Pose;
  mood: Mood;
  /** The ball, from the spot to its target, and then from there to the ground. */
  flight: number;
  fall: number;
  trail: number;
  flash: number;
  bulge: number;
  /** The stadium darkens for the held breath. */
  hush: number;
  /** A VIP card's own scene: the gold, the green light, or the wall going up. */
  vip: number;
  breach: number;
  cheer: number;
  confetti: number;
  headline: number;
}

export const stillFrame = (): Frame => ({
  pose: { ...POSES.waiting },
  mood: 'ready',
  flight: 0,
  fall: 0,
  trail: 0,
  flash: 0,
  bulge: 0,
  hush: 0,
  vip: 0,
  breach: 0,
  cheer: 0,
  confetti: 0,
  headline: 0,
});
