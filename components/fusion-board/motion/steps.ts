import {
  columnOf,
  rowOf,
  type Cell,
  type Placed,
  type Slide,
} from '../../../party/fusion/rules/board.ts';
import { EGG } from '../../../party/fusion/rules/piece.ts';
import type { FallStep, Step } from '../../../party/fusion/rules/step.ts';
import { floatingScore, radiance, shockwave, shout } from './effects.ts';
import type { Scene } from './scene.ts';
import { centreOf, pieceLook, spotAt, spotOf } from './sprites.ts';
import { distance, fallTime, SWAP } from './timing.ts';
import { collector, stageWave } from './wave.ts';

const BOUNCE = 0.11;
const COLUMN_STAGGER = 0.014;

function swap(scene: Scene, { from, to }: Slide): number {
  for (const [sprite, move] of scene.tiles.move([
    { from: to, to: from },
    { from, to },
  ])) {
    // The piece that the player holds passes in front.
    const held = move.from === from;
    if (held) sprite.parentElement?.append(sprite);
    scene.timeline
      .to(sprite, { ...spotOf(scene.board, move.to), duration: SWAP, ease: 'power2.out' }, 0)
      .to(sprite, { keyframes: { scale: [held ? 1.18 : 0.86, 1] }, duration: SWAP }, 0);
  }
  return SWAP;
}

/** A swap that matches nothing: the pieces meet and spring back. */
export function stageRefusal(scene: Scene, { from, to }: Slide): number {
  const spring = 0.26;
  for (const [home, away] of [
    [from, to],
    [to, from],
  ] as const) {
    const sprite = scene.tiles.at(home);
    if (!sprite) continue;
    scene.timeline
      .to(sprite, { ...spotOf(scene.board, away), duration: SWAP, ease: 'power2.out' }, 0)
      .to(sprite, { ...spotOf(scene.board, home), duration: spring, ease: 'back.out(2)' }, SWAP);
  }
  return SWAP + spring;
}

function fall(scene: Scene, { falls, drops }: FallStep): number {
  const { board, tiles, timeline } = scene;
  const columns = [...new Set(drops.map(({ cell }) => columnOf(board, cell)))].sort();
  let end = 0;
  const drop = (sprite: HTMLElement, fromRow: number, to: Cell): void => {
    const { yPercent } = spotOf(board, to);
    const start = Math.max(0, columns.indexOf(columnOf(board, to))) * COLUMN_STAGGER;
    const duration = fallTime(rowOf(board, to) - fromRow);
    const keyframes = [
      { yPercent, duration, ease: 'power1.in' },
      { yPercent: yPercent - 8, duration: BOUNCE / 2, ease: 'power1.out' },
      { yPercent, duration: BOUNCE / 2, ease: 'power1.in' },
    ];
    timeline.to(sprite, { keyframes }, start);
    end = Math.max(end, start + duration + BOUNCE);
  };
  for (const [sprite, { from, to }] of tiles.move(falls)) drop(sprite, rowOf(board, from), to);
  const arrivals = drops.map(({ cell, piece, fromRow }) => ({
    cell,
    fromRow,
    look: pieceLook(piece),
    pose: spotAt(fromRow, columnOf(board, cell)),
  }));
  for (const [sprite, { cell, fromRow }] of tiles.add(arrivals)) drop(sprite, fromRow, cell);
  return end;
}

function rescue(scene: Scene, cells: readonly Cell[], points: number): number {
  const collect = collector(scene);
  for (const cell of cells) {
    const spot = spotOf(scene.board, cell);
    scene.tiles.take(cell)?.remove();
    radiance(scene, 0, spot, 3, 0.3);
    floatingScore(scene, 0, spot, points / cells.length);
    collect(0, cell, pieceLook(EGG), (goal) => goal.type === 'eggs');
  }
  scene.sound('hatch');
  return 0.3;
}

/** The pieces swirl into the middle, and are dealt out again. */
function shuffle(scene: Scene, slides: readonly Slide[]): number {
  const centre = centreOf(scene.board);
  for (const [sprite, { to }] of scene.tiles.move(slides)) {
    const home = spotOf(scene.board, to);
    const keyframes = [
      {
        xPercent: centre.xPercent + (home.yPercent - centre.yPercent) / 3,
        yPercent: centre.yPercent - (home.xPercent - centre.xPercent) / 3,
        scale: 0.6,
        duration: 0.34,
        ease: 'power2.inOut',
      },
      { ...home, scale: 1, duration: 0.36, ease: 'back.out(1.2)' },
    ];
    scene.timeline.to(sprite, { keyframes }, 0);
  }
  return 0.7;
}

/** A wave from the middle flips each piece over to its new element. */
function remix(scene: Scene, changes: readonly Placed[]): number {
  const { board, tiles, timeline } = scene;
  const middle = Math.floor(board.rows / 2) * board.columns + Math.floor(board.columns / 2);
  const flip = 0.14;
  shockwave(scene, 0, centreOf(board), 'shadow', board.columns);
  const arrivals = changes.map(({ cell, piece }) => ({
    cell,
    old: tiles.take(cell),
    look: pieceLook(piece),
    pose: { ...spotOf(board, cell), scaleX: 0 },
  }));
  const ends = tiles.add(arrivals).map(([fresh, { cell, old }]) => {
    const start = distance(board, middle, cell) * 0.06;
    if (old) timeline.to(old, { scaleX: 0, duration: flip, onComplete: () => old.remove() }, start);
    timeline.to(fresh, { scaleX: 1, duration: flip }, start + flip);
    return start + 2 * flip;
  });
  return Math.max(0, ...ends);
}

/** Stages a step on the scene's timeline, and returns the second at which the next may start. */
export function stageStep(scene: Scene, step: Step): number {
  const { t } = scene.locale;
  switch (step.type) {
    case 'swap':
      return swap(scene, step);
    case 'clear':
      return stageWave(scene, step);
    case 'fall':
      return fall(scene, step);
    case 'rescue':
      return rescue(scene, step.cells, step.points);
    case 'shuffle':
    case 'remix':
      if (step.reason === 'stuck') shout(scene, 0, t.stuck);
      scene.sound('stir');
      return step.type === 'shuffle' ? shuffle(scene, step.slides) : remix(scene, step.changes);
    case 'revive':
      shout(scene, 0, t.extraMoves(step.moves));
      scene.sound('hatch');
      return 0.2;
    case 'bonus':
      radiance(scene, 0, centreOf(scene.board), 7, 0.7);
      shout(scene, 0, t.spareMoves(step.moves));
      floatingScore(scene, 0.15, centreOf(scene.board), step.points);
      scene.sound('summon');
      return 0.95;
  }
}
