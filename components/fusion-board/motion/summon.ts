import { svg } from 'lit';
import { areNeighbours, type Board } from '../../../party/fusion/rules/board.ts';
import { isDragon, type Element } from '../../../party/fusion/rules/piece.ts';
import type { Level } from '../art/dragon/poses.ts';
import { dragonGradients, dragonLayers, FRAME } from '../art/dragon/rig.ts';
import { place } from '../art/drawing.ts';
import type { Layer } from '../art/layer.ts';
import { dim, radiance } from './effects.ts';
import { drawing, type Drawing } from './looks.ts';
import { cueAt, flash, type Scene } from './scene.ts';
import { centreOf, spotOf } from './sprite.ts';
import type { TimedBlast } from './timing.ts';

/** The dragon's frame is four cells wide. */
const SCALE = (4 * 44) / FRAME.side;
const WINGBEAT = 0.11;

/** A dragon as two looks, so that its wings can beat behind it. */
function looksOf(element: Element, level: Level): [wings: Drawing, body: Drawing] {
  const part = (name: string, has: (layer: Layer) => boolean): Drawing =>
    drawing(`${name} ${element} ${level}`, () => {
      const [x, y] = [FRAME.x + FRAME.side / 2, FRAME.y + FRAME.side / 2];
      const layers = dragonLayers(element, level, 'calm').filter(has);
      const figure = svg`<g stroke-width="2.4">${layers.map(({ art }) => art)}</g>`;
      return [dragonGradients(element), place([-x * SCALE, -y * SCALE, SCALE], figure)];
    });
  const isWing = ({ name }: Layer): boolean => name.endsWith('wing');
  return [part('wings', isWing), part('dragon', (it) => !isWing(it) && it.name !== 'eyelids')];
}

/** The dragons that a swap on this board could call up. Each takes several frames to paint. */
export const summonable = (board: Board): Drawing[] =>
  board.pieces.flatMap((piece, cell) => {
    if (!isDragon(piece)) return [];
    return board.pieces.flatMap((other, beside) => {
      if (!isDragon(other) || !areNeighbours(board, cell, beside)) return [];
      const kinds = [piece.kind, other.kind];
      const lesser = kinds.includes('elder') ? 4 : kinds.includes('drake') ? 3 : 2;
      return looksOf(piece.element, kinds.every((kind) => kind === 'elder') ? 5 : lesser);
    });
  });

/** Two dragons become one great one, which rears up while its blast gathers and then flies off. */
export function summon(scene: Scene, { blast, wakes, fires }: TimedBlast, level: Level): void {
  const spot = spotOf(scene.board, blast.cell);
  const centre = centreOf(scene.board);
  // Drawn toward the middle, so that a dragon that is called at an edge stays in sight.
  const perch = { x: (spot.x + 2 * centre.x) / 3, y: (spot.y + 2 * centre.y) / 3 };
  const [wings, body] = looksOf(blast.element, level);
  dim(scene, wakes, perch, fires - wakes);
  radiance(scene, wakes, perch, 6, fires - wakes - 0.1);
  for (const look of [wings, body]) {
    const beat = (scaleY: number): number => (look === wings ? scaleY : 1);
    flash(
      scene,
      wakes,
      look,
      { ...spot, scale: 0.2, scaleY: beat(0.3) },
      { ...perch, scale: 1, scaleY: 1, duration: 0.3, ease: 'overshoot' },
      { scale: 0.88, scaleY: beat(0.6), duration: fires - wakes - 0.3, ease: 'smooth' },
      { scale: 1.15, scaleY: beat(1.15), duration: WINGBEAT, ease: 'out' },
      { y: perch.y - 1.2, scaleY: beat(0.5), opacity: 0, duration: 0.3, ease: 'in' },
    );
  }
  cueAt(scene, wakes, 'summon');
}
