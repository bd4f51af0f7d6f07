import type { Element } from '../../../party/fusion/rules/piece.ts';
import { cometArt, raysArt, shockwaveArt, sparksArt } from '../art/flashes.ts';
import { HUES } from '../art/gems.ts';
import { flash } from './flash.ts';
import type { Scene } from './scene.ts';
import { centreOf, stamp, type Look, type Spot } from './sprites.ts';
import { BOLT, SWEEP } from './timing.ts';

const elemental = (name: string, art: typeof sparksArt, element: Element): HTMLElement =>
  stamp({ name: `${name} ${element}`, draw: () => art(element) });

function box(className: string, textContent = ''): HTMLElement {
  return Object.assign(document.createElement('div'), { className, textContent });
}

export function sparks(scene: Scene, time: number, spot: Spot, element: Element): void {
  const rotation = Math.random() * 72;
  flash(
    scene,
    time,
    () => elemental('sparks', sparksArt, element),
    { ...spot, scale: 0.5, rotation },
    { scale: 1.55, duration: 0.18, ease: 'out' },
    { scale: 1.8, opacity: 0, duration: 0.16 },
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
    () => elemental('shockwave', shockwaveArt, element),
    { ...spot, scale: 0.4 },
    { scale: cells, duration: 0.1 + (cells * SWEEP) / 2, ease: 'out' },
    { scale: cells * 1.15, opacity: 0, duration: 0.22 },
  );
}

/** A comet that flies from a spot to just past the board's edge; 0 degrees is to the right. */
export function comet(
  scene: Scene,
  time: number,
  from: Spot,
  element: Element,
  rotation: number,
): void {
  const { rows, columns } = scene.board;
  const radians = (rotation * Math.PI) / 180;
  const [across, down] = [Math.round(Math.cos(radians)), Math.round(Math.sin(radians))];
  const edge = (now: number, way: number, side: number): number =>
    way === 0 ? now : way > 0 ? side * 100 - 60 : -40;
  const to = {
    xPercent: edge(from.xPercent, across, columns),
    yPercent: edge(from.yPercent, down, rows),
  };
  const cells = Math.hypot(to.xPercent - from.xPercent, to.yPercent - from.yPercent) / 100;
  ray(scene, time, from, to, element, { seconds: cells * SWEEP, thickness: 0.6 });
  flash(
    scene,
    time,
    () => elemental('comet', cometArt, element),
    { ...from, rotation, scale: 1.1 },
    { ...to, duration: cells * SWEEP },
    { opacity: 0, scale: 1.5, duration: 0.12 },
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
  const [across, down] = [to.xPercent - from.xPercent, to.yPercent - from.yPercent];
  const streak = (): HTMLElement => {
    const node = box('sprite ray');
    node.style.color = HUES[element].main;
    return node;
  };
  flash(
    scene,
    time,
    streak,
    { ...from, rotation: (Math.atan2(down, across) * 180) / Math.PI, scaleX: 0, scaleY: thickness },
    { scaleX: Math.hypot(across, down) / 100, duration: seconds },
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
  flash(
    scene,
    time,
    () => stamp({ name: 'rays', draw: () => raysArt }),
    { ...spot, scale: 0.5 },
    { scale: cells, rotation: 60, duration: seconds, ease: 'out' },
    { opacity: 0, rotation: 75, duration: 0.15 },
  );
}

/** Darkens the pieces around a spot, so that what appears there stands out. */
export function dim(scene: Scene, time: number, spot: Spot, seconds: number): void {
  flash(
    scene,
    time,
    () => box('sprite gloom'),
    { ...spot, scale: 9, opacity: 0 },
    { opacity: 1, duration: 0.15 },
    { duration: seconds - 0.15 },
    { opacity: 0, duration: 0.25 },
  );
}

export function shake({ timeline, frame }: Scene, time: number, pixels: number): void {
  const keyframes = {
    x: [-1, 0.8, -0.5, 0.3, 0].map((k) => k * pixels),
    y: [0.6, -0.7, 0.4, -0.2, 0].map((k) => k * pixels),
  };
  timeline.to(frame, { keyframes, duration: 0.3 }, time);
}

export function floatingScore(scene: Scene, time: number, spot: Spot, points: number): void {
  flash(
    scene,
    time,
    () => box('sprite points', `+${scene.locale.number(points)}`),
    { ...spot, yPercent: spot.yPercent - 45, scale: 0.4 },
    { scale: 1, duration: 0.16, ease: 'overshoot' },
    { yPercent: spot.yPercent - 90, duration: 0.45 },
    { yPercent: spot.yPercent - 115, opacity: 0, duration: 0.2 },
  );
}

/** A word across the board. A newer one takes its place. */
export function shout(scene: Scene, time: number, words: string): void {
  const { xPercent, yPercent } = centreOf(scene.board);
  scene.timeline.call(() => scene.effects.querySelector('.shout')?.remove(), [], time);
  flash(
    scene,
    time,
    () => box('sprite shout', words),
    { xPercent, yPercent: yPercent - 230, scale: 0.2, rotation: -14 },
    { scale: 1, rotation: -4, duration: 0.26, ease: 'overshoot' },
    { scale: 1.05, duration: 0.6 },
    { yPercent: yPercent - 290, opacity: 0, duration: 0.2 },
  );
}

/** Sends a copy of what was collected to its goal's counter, which jumps as it arrives. */
export function flyToGoal(scene: Scene, time: number, from: Spot, look: Look, goal: number): void {
  const counter = scene.counterOf(goal);
  if (!counter) return;
  const [frame, target] = [scene.frame.getBoundingClientRect(), counter.getBoundingClientRect()];
  const percent = (100 * scene.board.columns) / frame.width;
  const xPercent = (target.x + target.width / 2 - frame.x) * percent - 50;
  const yPercent = (target.y + target.height / 2 - frame.y) * percent - 50;
  flash(
    scene,
    time,
    () => stamp(look),
    { ...from, scale: 0.7 },
    { yPercent: from.yPercent + 25, scale: 1.05, duration: 0.12, ease: 'out' },
    { xPercent, yPercent, scale: 0.65, duration: 0.38, ease: 'in' },
  );
  scene.timeline.to(counter, { keyframes: { scale: [1.3, 1] }, duration: 0.16 }, time + 0.5);
}
