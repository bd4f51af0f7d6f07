import type { Board, Cell, Slide } from '../../../party/fusion/rules/board.ts';
import { shockwave } from './effects.ts';
import type { Layer } from './layer.ts';
import { iceLook, pieceLook, type Look } from './looks.ts';
import type { Scene } from './scene.ts';
import { centreOf, spotOf } from './sprite.ts';

const FLIP = 0.14;

/** The pieces swirl into the middle, and are dealt out again. */
export function stageShuffle({ board, script, theatre }: Scene, slides: readonly Slide[]): number {
  const centre = centreOf(board);
  for (const [sprite, { to }] of theatre.easel.tiles.move(slides)) {
    const home = spotOf(board, to);
    const swirl = { x: centre.x + (home.y - centre.y) / 3, y: centre.y - (home.x - centre.x) / 3 };
    script.move(
      sprite,
      0,
      { ...swirl, scale: 0.6, duration: 0.34, ease: 'smooth' },
      { ...home, scale: 1, duration: 0.36, ease: 'overshoot' },
    );
  }
  return 0.7;
}

/** A wave from the middle flips over whatever differs on the board to come. */
export function stageFlip(scene: Scene, after: Board): number {
  const { board, script } = scene;
  const { ice, tiles, blockers } = scene.theatre.easel;
  const centre = centreOf(board);
  const flip = (layer: Layer, cell: Cell, look: Look | undefined): void => {
    if (layer.at(cell)?.look === look) return;
    const spot = spotOf(board, cell);
    const start = Math.hypot(spot.x - centre.x, spot.y - centre.y) * 0.06;
    const old = layer.take(cell);
    if (old) script.move(old, start, { scaleX: 0, duration: FLIP });
    script.at(start + FLIP, () => layer.remove(old));
    const fresh = look && layer.add(cell, look, { ...spot, scaleX: 0 });
    if (fresh) script.move(fresh, start + FLIP, { scaleX: 1, duration: FLIP });
  };
  for (const [cell, piece] of after.pieces.entries()) {
    const [home, layers] = [scene.theatre.easel.layerOf(piece), after.ice[cell]];
    for (const layer of [tiles, blockers]) {
      flip(layer, cell, piece && layer === home ? pieceLook(piece) : undefined);
    }
    flip(ice, cell, layers ? iceLook(layers) : undefined);
  }
  const end = script.duration;
  shockwave(scene, 0, centre, 'shadow', board.columns);
  return end;
}
