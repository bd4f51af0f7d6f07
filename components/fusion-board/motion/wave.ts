import type { Cell, Placed } from '../../../party/fusion/rules/board.ts';
import type { Goal } from '../../../party/fusion/rules/goal.ts';
import type { Dragon, Piece } from '../../../party/fusion/rules/piece.ts';
import type { Blast, ClearStep } from '../../../party/fusion/rules/step.ts';
import { halfShellArt, splintersArt } from '../art/flashes.ts';
import { stageBlast } from './blasts.ts';
import { floatingScore, flyToGoal, radiance, shout, sparks } from './effects.ts';
import { flash } from './flash.ts';
import { cueAt, type Scene } from './scene.ts';
import { iceLook, pieceLook, spotOf, stamp, type Look } from './sprites.ts';
import { isStorm, POP, RUSH, timeWave, type TimedBlast } from './timing.ts';

const FIRST_PRAISED_WAVE = 3;

/** Returns a function that sends a cell's prize to the first goal that still has room for it. */
export function collector(
  scene: Scene,
): (time: number, cell: Cell, look: Look, wants: (goal: Goal) => boolean) => void {
  const room = scene.goals.map(({ target, done }) => target - done);
  return (time, cell, look, wants) => {
    const goal = scene.goals.findIndex((each, i) => wants(each) && room[i]);
    if (goal < 0) return;
    room[goal] = (room[goal] ?? 0) - 1;
    flyToGoal(scene, time, spotOf(scene.board, cell), look, goal);
  };
}

function pop(scene: Scene, time: number, sprite: HTMLElement, { cell, piece }: Placed): void {
  scene.timeline
    .to(sprite, { scale: 1.28, duration: POP / 2, ease: 'power1.out' }, time)
    .to(sprite, { scale: 0, duration: POP / 2, ease: 'power1.in' }, time + POP / 2)
    .call(() => sprite.remove(), [], time + POP);
  if (piece.element) sparks(scene, time + POP / 2, spotOf(scene.board, cell), piece.element);
}

function rush(scene: Scene, sprite: HTMLElement, to: Cell): void {
  scene.timeline
    .to(sprite, { ...spotOf(scene.board, to), scale: 0.7, duration: RUSH, ease: 'back.in(1.2)' }, 0)
    .call(() => sprite.remove(), [], RUSH);
}

const HATCH = 0.24;

function hatch(scene: Scene, { cell, piece }: Placed<Dragon>): void {
  const spot = spotOf(scene.board, cell);
  for (const [sprite] of scene.tiles.add([
    { cell, look: pieceLook(piece), pose: { ...spot, scale: 0 } },
  ])) {
    scene.timeline.to(sprite, { scale: 1, duration: HATCH, ease: 'back.out(4)' }, RUSH);
  }
  radiance(scene, RUSH, spot, 2.8, HATCH);
  for (const way of [-1, 1]) {
    const rotation = way < 0 ? 0 : 180;
    const away = { xPercent: spot.xPercent + way * 45, yPercent: spot.yPercent + way * 80 };
    flash(
      scene,
      RUSH - 0.06,
      () => stamp({ name: 'half shell', draw: () => halfShellArt }),
      { ...spot, rotation, scale: 0.7 },
      { scale: 1.25, duration: 0.1 },
      { ...away, rotation: rotation - 50, duration: 0.2, ease: 'out' },
      { opacity: 0, duration: 0.12 },
    );
  }
  cueAt(scene, RUSH, 'hatch');
}

function crack(scene: Scene, time: number, cell: Cell): void {
  const spot = spotOf(scene.board, cell);
  const left = (scene.board.ice[cell] ?? 1) - 1;
  const broken = scene.ice.take(cell);
  const thin = (): void => {
    broken?.remove();
    if (left > 0) scene.ice.add([{ cell, look: iceLook(left), pose: spot }]);
  };
  scene.timeline.call(thin, [], time);
  flash(
    scene,
    time,
    () => stamp({ name: 'splinters', draw: () => splintersArt }),
    { ...spot, scale: 0.7 },
    { scale: 1.7, rotation: 25, duration: 0.2, ease: 'out' },
    { yPercent: spot.yPercent + 35, opacity: 0, duration: 0.2 },
  );
}

const stormDragon = ({ effect, element }: Blast): Piece =>
  effect === 'row' || effect === 'column'
    ? { kind: 'hatchling', element, clears: effect }
    : { kind: 'drake', element };

/** A dragon swells until it fires. A gem that a storm struck first turns into one. */
function windUp(scene: Scene, { blast, wakes, fires }: TimedBlast, inStorm: boolean): void {
  const sprite = scene.tiles.at(blast.cell);
  const swell = { scale: 1.3, duration: fires - wakes };
  if (inStorm && scene.board.pieces[blast.cell]?.kind === 'gem') {
    const spot = spotOf(scene.board, blast.cell);
    flash(scene, wakes, () => stamp(pieceLook(stormDragon(blast))), { ...spot, scale: 1 }, swell);
  } else if (sprite && fires > wakes) {
    scene.timeline.to(sprite, swell, wakes);
  }
}

/** Stages one wave, and returns when the pieces above may start to fall. */
export function stageWave(scene: Scene, step: ClearStep): number {
  const { blasts, hits } = timeWave(scene.board, step);
  const hit = (cell: Cell): number => hits.get(cell) ?? 0;
  const collect = collector(scene);
  const inStorm = step.blasts.some(isStorm);
  const fusions = step.matches.flatMap(({ fusion }) => fusion ?? []);

  for (const timed of blasts) {
    windUp(scene, timed, inStorm);
    stageBlast(scene, timed);
  }
  for (const placed of step.cleared) {
    const { cell, piece } = placed;
    const sprite = scene.tiles.take(cell);
    const fusion = step.matches.find(({ cells }) => cells.includes(cell))?.fusion;
    if (sprite && fusion) rush(scene, sprite, fusion.cell);
    else if (sprite) pop(scene, hit(cell), sprite, placed);
    collect(
      hit(cell) + POP / 2,
      cell,
      pieceLook(piece),
      (goal) => goal.type === 'collect' && goal.element === piece.element,
    );
  }
  for (const cell of step.cracked) {
    crack(scene, hit(cell), cell);
    collect(hit(cell), cell, iceLook(2), (goal) => goal.type === 'ice');
  }
  for (const fusion of fusions) hatch(scene, fusion);

  const heart = step.blasts[0]?.cell ?? step.matches[0]?.cells[1] ?? 0;
  floatingScore(scene, hit(heart) + POP, spotOf(scene.board, heart), step.points);
  cueAt(scene, 0, 'pop', step.wave - 1);
  if (step.cracked.length > 0) cueAt(scene, Math.min(...step.cracked.map(hit)), 'crack');
  const { praise } = scene.locale.t;
  const word = praise[Math.min(step.wave - FIRST_PRAISED_WAVE, praise.length - 1)];
  if (word) shout(scene, 0, word);

  return Math.max(
    Math.max(0, ...hits.values()) + POP + 0.04,
    fusions.length > 0 ? RUSH + HATCH : 0,
  );
}
