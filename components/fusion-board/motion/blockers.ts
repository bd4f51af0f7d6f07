import type { Cell } from '../../../party/fusion/rules/board.ts';
import type { Struck } from '../../../party/fusion/rules/step.ts';
import { debris } from './effects.ts';
import { iceLook, LINKS, pieceLook, RUBBLE, SPLINTERS } from './looks.ts';
import { cueAt, type Scene } from './scene.ts';
import { spotOf, type Sprite } from './sprite.ts';

/** A blocker rattles in its cell. Returns when it is still. */
export function rattle({ script }: Scene, time: number, sprite: Sprite): number {
  const swings = [-9, 7, -4, 0].map((rotation) => ({ rotation, duration: 0.035 }));
  return script.move(sprite, time, ...swings);
}

export function crackIce(scene: Scene, time: number, cell: Cell): void {
  const { ice } = scene.theatre.easel;
  const spot = spotOf(scene.board, cell);
  const left = (scene.board.ice[cell] ?? 1) - 1;
  scene.script.at(time, () => {
    ice.remove(ice.take(cell));
    if (left > 0) ice.add(cell, iceLook(left), spot);
  });
  debris(scene, time, spot, SPLINTERS);
  cueAt(scene, time, 'crack');
}

/** A rock cracks or crumbles, or a chain snaps and lets its gem go. */
export function strike(scene: Scene, time: number, { cell, piece, left }: Struck): void {
  const { easel } = scene.theatre;
  const spot = spotOf(scene.board, cell);
  const old = easel.blockers.take(cell);
  scene.script.at(time, () => easel.blockers.remove(old));
  if (left) {
    const sprite = easel.layerOf(left).add(cell, pieceLook(left), { ...spot, scale: 0 });
    scene.script.move(sprite, time, { scale: 1.2, duration: 0 }, { scale: 1, duration: 0.14 });
    rattle(scene, time, sprite);
  }
  debris(scene, time, spot, piece.kind === 'rock' ? RUBBLE : LINKS);
  cueAt(scene, time, piece.kind === 'rock' ? 'crumble' : 'snap');
}
