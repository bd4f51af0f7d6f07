import type { Caption } from './looks.ts';
import { flash, type Scene } from './scene.ts';
import { centreOf, type Spot } from './sprite.ts';

const SHOUT = '#ffe03d';

/** There are only so many things to shout, and each is worth painting ahead. */
const shouts = new Map<string, Caption>();

export function shoutLook(name: string, columns: number): Caption {
  const key = `${columns} ${name}`;
  const [size, widest] = [columns * 0.115, columns * 0.9];
  const look = shouts.get(key) ?? { name, size, widest, colour: SHOUT, edge: '#5c0828' };
  shouts.set(key, look);
  return look;
}

/** A few characters that pop up and drift away. */
export function float(
  scene: Scene,
  time: number,
  { x, y }: Spot,
  name: string,
  colour = '#ffffff',
  size = 0.52,
): void {
  // Kept off the edges, where the canvas ends.
  const inside = x < 0 ? x : Math.min(Math.max(x, 0.5), scene.board.columns - 1.5);
  flash(
    scene,
    time,
    { name, size, widest: 2.6, colour, edge: '#3a1430' },
    { x: inside, y: y - 0.2, scale: 0.4 },
    { scale: 1, duration: 0.16, ease: 'overshoot' },
    { y: y - 0.6, duration: 0.45 },
    { y: y - 0.85, opacity: 0, duration: 0.2 },
  );
}

/** A large score is written large. */
export function floatingScore(scene: Scene, time: number, spot: Spot, points: number): void {
  const size = points < 500 ? 0.52 : 0.72;
  float(scene, time, spot, `+${scene.theatre.locale.number(points)}`, undefined, size);
}

/** A word across the board. A newer one takes its place. */
export function shout(scene: Scene, time: number, name: string): void {
  const { columns } = scene.board;
  const { captions } = scene.theatre.easel;
  const { x, y: middle } = centreOf(scene.board);
  const y = Math.max(0.3, middle - 2.3);
  scene.script.at(time, () => {
    for (const old of captions) {
      if ('colour' in old.look && old.look.colour === SHOUT) captions.delete(old);
    }
  });
  flash(
    scene,
    time,
    shoutLook(name, columns),
    { x, y, scale: 0.2, rotation: -14 },
    { scale: 1, rotation: 0, duration: 0.26, ease: 'overshoot' },
    { y: y - 0.12, duration: 0.6 },
    { y: y - 0.7, opacity: 0, duration: 0.2 },
  );
}
