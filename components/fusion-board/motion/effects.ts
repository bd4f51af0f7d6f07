import type { Element } from '../../../party/fusion/rules/piece.ts';
import {
  cometLook,
  GLOOM,
  rayLook,
  RAYS,
  shardLook,
  shockwaveLook,
  sparksLook,
  type Look,
} from './looks.ts';
import { flash, type Scene } from './scene.ts';
import type { Spot } from './sprite.ts';
import { BOLT, SWEEP } from './timing.ts';

export function sparks(scene: Scene, time: number, spot: Spot, element: Element): void {
  flash(
    scene,
    time,
    sparksLook(element),
    { ...spot, scale: 0.5 },
    { scale: 1.5, duration: 0.16, ease: 'out' },
    { scale: 1.7, opacity: 0, duration: 0.14 },
  );
}

/** Bits of a piece, which leap and fall. */
export function shards(scene: Scene, time: number, { x, y }: Spot, element: Element): void {
  if (!scene.theatre.isLavish) return;
  for (const way of [-1, 0, 1]) {
    const [across, up] = [way * 0.4 + (Math.random() - 0.5) * 0.4, 0.3 + Math.random() * 0.5];
    flash(
      scene,
      time,
      shardLook(element),
      { x, y, scale: 1.3 },
      { x: x + across, y: y - up, rotation: across * 300, duration: 0.16, ease: 'out' },
      { x: x + across * 1.6, y: y + 0.6, scale: 0.3, duration: 0.3, ease: 'in' },
    );
  }
}

/** What is left of ice, a rock or a chain flies apart and drops. */
export function debris(scene: Scene, time: number, spot: Spot, look: Look): void {
  flash(
    scene,
    time,
    look,
    { ...spot, scale: 0.7 },
    { scale: 1.7, rotation: 25, duration: 0.2, ease: 'out' },
    { y: spot.y + 0.4, opacity: 0, duration: 0.2, ease: 'in' },
  );
}

/** A ring that grows until it is `cells` across. */
export function shockwave(
  scene: Scene,
  time: number,
  spot: Spot,
  element: Element,
  cells: number,
): void {
  flash(
    scene,
    time,
    shockwaveLook(element),
    { ...spot, scale: 0.4 },
    { scale: cells, opacity: 0.8, duration: 0.12 + (cells * SWEEP) / 2 },
    { scale: cells * 1.12, opacity: 0, duration: 0.14 },
  );
}

export const degreesOf = (from: Spot, to: Spot): number =>
  (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

const lengthOf = (from: Spot, to: Spot): number => Math.hypot(to.x - from.x, to.y - from.y);

/** A comet that crosses the cells between two spots as a blast's front does. */
export function comet(scene: Scene, time: number, from: Spot, to: Spot, element: Element): void {
  const seconds = lengthOf(from, to) * SWEEP;
  ray(scene, time, from, to, element, { seconds, thickness: 0.6 });
  flash(
    scene,
    time,
    cometLook(element),
    { ...from, rotation: degreesOf(from, to), scale: 1.1 },
    { ...to, duration: seconds },
    { opacity: 0, scale: 1.4, duration: 0.12 },
  );
}

/** A streak of light that grows from one spot to another. */
export function ray(
  scene: Scene,
  time: number,
  from: Spot,
  to: Spot,
  element: Element,
  { seconds = BOLT, thickness = 0.26 } = {},
): void {
  flash(
    scene,
    time,
    rayLook(element),
    { ...from, rotation: degreesOf(from, to), scaleX: 0, scaleY: thickness },
    { scaleX: lengthOf(from, to), duration: seconds },
    { scaleY: 0, opacity: 0, duration: 0.26, ease: 'in' },
  );
}

/** Turning rays behind something that is about to happen. */
export function radiance(
  scene: Scene,
  time: number,
  spot: Spot,
  cells: number,
  seconds: number,
): void {
  if (!scene.theatre.isLavish) return;
  flash(
    scene,
    time,
    RAYS,
    { ...spot, scale: 0.5 },
    { scale: cells, rotation: 60, duration: seconds, ease: 'out' },
    { opacity: 0, rotation: 75, duration: 0.15 },
  );
}

/** Darkens the pieces around a spot, so that what appears there stands out. */
export function dim(scene: Scene, time: number, spot: Spot, seconds: number): void {
  if (!scene.theatre.isLavish) return;
  flash(
    scene,
    time,
    GLOOM,
    { ...spot, scale: 6.5, opacity: 0 },
    { opacity: 1, duration: 0.15 },
    { duration: seconds - 0.25 },
    { opacity: 0, duration: 0.15 },
  );
}

export function shake({ theatre, script }: Scene, time: number, pixels: number): void {
  script.at(
    time,
    theatre.motion.cue(() => theatre.shake(pixels)),
  );
}
