import { areNeighbours, type Cell, type Placed } from '../../../party/fusion/rules/board.ts';
import type { Dragon, Piece } from '../../../party/fusion/rules/piece.ts';
import type { Blast, ClearStep } from '../../../party/fusion/rules/step.ts';
import { stageBlast } from './blasts.ts';
import { crackIce, strike } from './blockers.ts';
import { floatingScore, shout } from './captions.ts';
import { radiance, shards, sparks } from './effects.ts';
import { stageHits } from './fight.ts';
import { HALF_SHELL, iceLook, pieceLook } from './looks.ts';
import { stageFeeding } from './power.ts';
import { collector } from './prizes.ts';
import { cueAt, flash, type Scene } from './scene.ts';
import { spotOf, type Sprite } from './sprite.ts';
import { isStorm, POP, RUSH, timeWave, type TimedBlast } from './timing.ts';

const FIRST_PRAISED_WAVE = 3;
const HATCH = 0.24;
/** Shards from more pieces than this would only hide the blast that cleared them. */
const MOST_SHATTERED = 16;

function pop({ script, theatre }: Scene, time: number, sprite: Sprite): void {
  const end = script.move(
    sprite,
    time,
    { scale: 1.3, duration: POP / 2, ease: 'out' },
    { scale: 0, duration: POP / 2, ease: 'in' },
  );
  script.at(end, () => theatre.easel.tiles.remove(sprite));
}

function rush({ script, theatre, board }: Scene, sprite: Sprite, to: Cell): void {
  script.move(sprite, 0, { ...spotOf(board, to), scale: 0.7, duration: RUSH, ease: 'anticipate' });
  script.at(RUSH, () => theatre.easel.tiles.remove(sprite));
}

function hatch(scene: Scene, { cell, piece }: Placed<Dragon>): void {
  const spot = spotOf(scene.board, cell);
  const sprite = scene.theatre.easel.tiles.add(cell, pieceLook(piece), { ...spot, scale: 0 });
  scene.script.move(
    sprite,
    RUSH,
    { scale: 1.45, duration: HATCH / 2, ease: 'out' },
    { scale: 1, duration: HATCH / 2, ease: 'smooth' },
  );
  radiance(scene, RUSH, spot, 2.8, HATCH);
  for (const way of [-1, 1]) {
    const rotation = way < 0 ? 0 : 180;
    const away = { x: spot.x + way * 0.45, y: spot.y + way * 0.8 };
    flash(
      scene,
      RUSH - 0.06,
      HALF_SHELL,
      { ...spot, rotation, scale: 0.7 },
      { scale: 1.25, duration: 0.1 },
      { ...away, rotation: rotation - 50, duration: 0.2, ease: 'out' },
      { opacity: 0, duration: 0.12 },
    );
  }
  cueAt(scene, RUSH, 'hatch');
}

const stormDragon = ({ effect, element }: Blast): Piece =>
  effect === 'row' || effect === 'column'
    ? { kind: 'hatchling', element, clears: effect }
    : { kind: 'drake', element };

/** A dragon swells until it fires. A gem that a storm struck first turns into one. */
function windUp(scene: Scene, { blast, wakes, fires }: TimedBlast, inStorm: boolean): void {
  const sprite = scene.theatre.easel.tiles.at(blast.cell);
  if (!sprite || fires <= wakes) return;
  if (inStorm && scene.board.pieces[blast.cell]?.kind === 'gem') {
    scene.script.at(wakes, () => (sprite.look = pieceLook(stormDragon(blast))));
  }
  scene.script.move(sprite, wakes, { scale: 1.3, duration: fires - wakes });
}

/** Stages one wave, and returns when the pieces above may start to fall. */
export function stageWave(scene: Scene, step: ClearStep): number {
  const { board, theatre } = scene;
  const { blasts, hits } = timeWave(board, step);
  const isBesideMatch = (cell: Cell): boolean =>
    step.matches.some(({ cells }) => cells.some((other) => areNeighbours(board, cell, other)));
  const hit = (cell: Cell): number => hits.get(cell) ?? 0;
  const collect = collector(scene);
  const inStorm = step.blasts.some(isStorm);
  const fusions = step.matches.flatMap(({ fusion }) => fusion ?? []);

  for (const timed of blasts) {
    windUp(scene, timed, inStorm);
    stageBlast(scene, timed);
  }
  for (const { cell, piece } of step.cleared) {
    const [sprite, spot] = [theatre.easel.tiles.take(cell), spotOf(board, cell)];
    const fusion = step.matches.find(({ cells }) => cells.includes(cell))?.fusion;
    const bursts = hit(cell) + POP / 2;
    if (sprite && fusion) rush(scene, sprite, fusion.cell);
    else if (sprite) pop(scene, hit(cell), sprite);
    if (piece.element && !fusion) {
      sparks(scene, bursts, spot, piece.element);
      if (step.cleared.length <= MOST_SHATTERED) shards(scene, bursts, spot, piece.element);
    }
    collect(
      bursts,
      cell,
      pieceLook(piece),
      (goal) => goal.type === 'collect' && goal.element === piece.element,
    );
  }
  for (const struck of step.struck) {
    const { cell, piece, left } = struck;
    const time = isBesideMatch(cell) ? 0 : hit(cell);
    strike(scene, time, struck);
    if (!left) collect(time, cell, pieceLook(piece), (goal) => goal.type === 'rocks');
  }
  for (const cell of step.cracked) {
    crackIce(scene, hit(cell), cell);
    collect(hit(cell), cell, iceLook(2), (goal) => goal.type === 'ice');
  }
  for (const fusion of fusions) hatch(scene, fusion);
  stageHits(scene, step, hit);
  stageFeeding(scene, step, hit);

  const heart = step.blasts[0]?.cell ?? step.matches[0]?.cells[1] ?? step.cleared[0]?.cell ?? 0;
  if (step.points > 0) floatingScore(scene, hit(heart) + POP, spotOf(board, heart), step.points);
  cueAt(scene, 0, 'pop', step.wave - 1);
  const { praise } = theatre.locale.t;
  const word = praise[Math.min(step.wave - FIRST_PRAISED_WAVE, praise.length - 1)];
  if (word) shout(scene, POP / 2, word);

  return Math.max(
    Math.max(0, ...hits.values()) + POP + 0.04,
    fusions.length > 0 ? RUSH + HATCH : 0,
  );
}
