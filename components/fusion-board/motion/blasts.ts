import { columnOf, rowOf } from '../../../party/fusion/rules/board.ts';

import type { Blast, Effect } from '../../../party/fusion/rules/step.ts';
import type { Level } from '../art/dragon/poses.ts';
import { comet, dim, radiance, ray, shake, shockwave, shout } from './effects.ts';
import { flash } from './flash.ts';
import { cueAt, type Scene } from './scene.ts';
import { centreOf, spotAt, spotOf } from './sprites.ts';
import { BOLT, isCombination, travel, type TimedBlast } from './timing.ts';

type Sweep = (scene: Scene, blast: Blast, time: number) => void;

/** Comets both ways, along the rows and the columns that lie so far from the blast's own. */
const lines =
  (rows: number[], columns: number[]): Sweep =>
  (scene, { cell, element }, time) => {
    const { board } = scene;
    const launch = (row: number, column: number, ...turns: number[]): void => {
      if (row < 0 || column < 0 || row >= board.rows || column >= board.columns) return;
      for (const turn of turns) comet(scene, time, spotAt(row, column), element, turn);
    };
    const [row, column] = [rowOf(board, cell), columnOf(board, cell)];
    for (const offset of rows) launch(row + offset, column, 0, 180);
    for (const offset of columns) launch(row, column + offset, 90, 270);
  };

const rings =
  (...widths: number[]): Sweep =>
  (scene, { cell, element }, time) =>
    widths.forEach((width, i) =>
      shockwave(scene, time + i * 0.08, spotOf(scene.board, cell), element, width),
    );

const hunt: Sweep = (scene, blast, time) => {
  const { board } = scene;
  for (const cell of blast.cells) {
    const leaves = time + travel(board, blast, cell) - BOLT;
    ray(scene, leaves, spotOf(board, blast.cell), spotOf(board, cell), blast.element);
  }
};

const everything: Sweep = (scene, { cell }, time) =>
  (['fire', 'water', 'light'] as const).forEach((element, i) =>
    shockwave(scene, time + i * 0.1, spotOf(scene.board, cell), element, 12 - i * 2.5),
  );

interface Staging {
  sweep: Sweep;
  /** How many pixels the board shakes. */
  force: number;
  /** The level of the dragon that a combination calls up. */
  summons?: Level;
}

const STAGING: Record<Effect, Staging> = {
  row: { sweep: lines([0], []), force: 0 },
  column: { sweep: lines([], [0]), force: 0 },
  area: { sweep: rings(3.6), force: 3 },
  element: { sweep: hunt, force: 3 },
  cross: { sweep: lines([0], [0]), force: 5, summons: 2 },
  'wide-cross': { sweep: lines([-1, 0, 1], [-1, 0, 1]), force: 7, summons: 3 },
  'wide-area': { sweep: rings(6.2, 4.6, 3), force: 9, summons: 3 },
  'hatchling-storm': { sweep: hunt, force: 5, summons: 4 },
  'drake-storm': { sweep: hunt, force: 7, summons: 4 },
  board: { sweep: everything, force: 12, summons: 5 },
};

/** Two dragons become one great one, which rears up while its blast gathers and then flies off. */
function summon(scene: Scene, { blast, wakes, fires }: TimedBlast, level: Level): void {
  const spot = spotOf(scene.board, blast.cell);
  const centre = centreOf(scene.board);
  // Drawn toward the middle, so that a dragon that is called at an edge stays in sight.
  const perch = {
    xPercent: (2 * spot.xPercent + centre.xPercent) / 3,
    yPercent: (2 * spot.yPercent + centre.yPercent) / 3,
  };
  const dragon = document.createElement('fusion-dragon');
  Object.assign(dragon, { element: blast.element, level });
  const node = Object.assign(document.createElement('div'), { className: 'sprite summoned' });
  node.append(dragon);
  dim(scene, wakes, perch, fires - wakes);
  radiance(scene, wakes, perch, 7, fires - wakes);
  flash(
    scene,
    wakes,
    () => node,
    { ...spot, scale: 0.2 },
    { ...perch, scale: 1, duration: 0.3, ease: 'overshoot' },
    { scale: 0.88, duration: fires - wakes - 0.3 },
    { scale: 1.15, duration: 0.1 },
    { yPercent: perch.yPercent - 120, opacity: 0, duration: 0.35, ease: 'in' },
  );
  cueAt(scene, wakes, 'summon');
}

/** Shows a blast sweeping its cells. The pieces' own ends are staged with their wave. */
export function stageBlast(scene: Scene, timed: TimedBlast): void {
  const { blast, fires } = timed;
  const { sweep, force, summons } = STAGING[blast.effect];
  if (summons) summon(scene, timed, summons);
  if (isCombination(blast.effect)) shout(scene, fires, scene.locale.t.combinations[blast.effect]);
  if (force > 0) shake(scene, fires, force);
  sweep(scene, blast, fires);
  cueAt(scene, fires, force > 0 ? 'boom' : 'sweep');
}
