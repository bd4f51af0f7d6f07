import type { Blast, Effect } from '../../../party/fusion/rules/step.ts';
import type { Level } from '../art/dragon/poses.ts';
import { shout } from './captions.ts';
import { comet, ray, shake, shockwave } from './effects.ts';
import { cueAt, type Scene } from './scene.ts';
import { spotOf, type Spot } from './sprite.ts';
import { summon } from './summon.ts';
import { BOLT, isCombination, travel, type TimedBlast } from './timing.ts';

type Sweep = (scene: Scene, blast: Blast, time: number) => void;

/** Comets to both edges, along the rows and the columns that lie so far from the blast's own. */
const lines =
  (down: number[], across: number[]): Sweep =>
  (scene, { cell, element }, time) => {
    const { rows, columns } = scene.board;
    const launch = (from: Spot, axis: keyof Spot, side: number): void => {
      if (from.x < 0 || from.y < 0 || from.x >= columns || from.y >= rows) return;
      for (const edge of [-0.4, side - 0.6]) {
        comet(scene, time, from, { ...from, [axis]: edge }, element);
      }
    };
    const { x, y } = spotOf(scene.board, cell);
    for (const offset of down) launch({ x, y: y + offset }, 'x', columns);
    for (const offset of across) launch({ x: x + offset, y }, 'y', rows);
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

/** Shows a blast sweeping its cells. The pieces' own ends are staged with their wave. */
export function stageBlast(scene: Scene, timed: TimedBlast): void {
  const { blast, fires } = timed;
  const { sweep, force, summons } = STAGING[blast.effect];
  if (summons) summon(scene, timed, summons);
  if (isCombination(blast.effect))
    shout(scene, fires, scene.theatre.locale.t.combinations[blast.effect]);
  if (force > 0) shake(scene, fires, force);
  sweep(scene, blast, fires);
  cueAt(scene, fires, force > 0 ? 'boom' : 'sweep');
}
