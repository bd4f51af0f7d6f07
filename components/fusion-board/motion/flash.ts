import type { Scene } from './scene.ts';
import type { Spot } from './sprites.ts';

const EASINGS = {
  linear: 'linear',
  in: 'cubic-bezier(.55, 0, .85, .35)',
  out: 'cubic-bezier(.2, .65, .35, 1)',
  overshoot: 'cubic-bezier(.3, 1.7, .6, 1)',
};

/** What a pose leaves out stays as it was in the pose before. */
export interface Pose extends Partial<Spot> {
  scale?: number;
  /** Stretch along the node's own axes, on top of `scale`. */
  scaleX?: number;
  scaleY?: number;
  rotation?: number;
  opacity?: number;
}

/** A pose, and how it is reached. */
export interface Move extends Pose {
  duration: number;
  ease?: keyof typeof EASINGS;
}

function styleOf(pose: Pose): Keyframe {
  const { xPercent = 0, yPercent = 0, rotation = 0, opacity = 1 } = pose;
  const { scale = 1, scaleX = 1, scaleY = 1 } = pose;
  const size = `scale(${scale * scaleX}, ${scale * scaleY})`;
  return {
    opacity,
    transform: `translate(${xPercent}%, ${yPercent}%) rotate(${rotation}deg) ${size}`,
  };
}

function keyframesOf(first: Pose, moves: Move[], seconds: number): Keyframe[] {
  let [pose, elapsed] = [first, 0];
  const leaving = moves.map(({ duration, ease = 'linear', ...change }) => {
    const keyframe = { ...styleOf(pose), offset: elapsed / seconds, easing: EASINGS[ease] };
    pose = { ...pose, ...change };
    elapsed += duration;
    return keyframe;
  });
  return [...leaving, styleOf(pose)];
}

/**
 * Puts a node on screen at `time`, takes it through its moves, and removes it. The timeline says
 * when and the browser's compositor does the moving: one blast can raise a hundred of these, and
 * tweening each from script would cost a phone its frame rate.
 */
export function flash(
  scene: Scene,
  time: number,
  make: () => HTMLElement,
  first: Pose,
  ...moves: Move[]
): void {
  const { timeline, effects, motion } = scene;
  const seconds = moves.reduce((sum, { duration }) => sum + duration, 0);
  let node: HTMLElement | undefined;
  const start = (): void => {
    node = effects.appendChild(make());
    const duration = (1000 * seconds) / timeline.timeScale();
    node.animate(keyframesOf(first, moves, seconds), { duration, fill: 'forwards' });
  };
  timeline.call(motion.cue(start), [], time).call(() => node?.remove(), [], time + seconds);
}
