import type { Cell } from '../../../party/fusion/rules/board.ts';
import type { Goal } from '../../../party/fusion/rules/goal.ts';
import type { Look } from './looks.ts';
import { cueAt, flash, type Scene } from './scene.ts';
import { spotOf } from './sprite.ts';

/** Prizes of one wave land one after another, up to this many, so that each is seen and heard. */
const LONGEST_TRAIN = 8;

export type Collect = (
  time: number,
  cell: Cell,
  look: Look,
  wants: (goal: Goal) => boolean,
) => void;

/** Returns a function that flies a cell's prize to the first goal that still has room for it. */
export function collector(scene: Scene): Collect {
  const room = scene.goals.map(({ target, done }) => target - done);
  let sent = 0;
  return (time, cell, look, wants) => {
    const goal = scene.goals.findIndex((each, i) => wants(each) && room[i]);
    const counter = scene.theatre.counters[goal];
    if (!counter) return;
    room[goal] = (room[goal] ?? 0) - 1;
    const place = sent++ % LONGEST_TRAIN;
    const [lift, flight, landing] = [0.12 + place * 0.03, 0.32, 0.14];
    const from = spotOf(scene.board, cell);
    flash(
      scene,
      time,
      look,
      { ...from, scale: 0.7 },
      { y: from.y + 0.25, scale: 1, duration: lift, ease: 'out' },
      { ...counter, scale: 0.7, duration: flight, ease: 'in' },
      { scale: 1.25, opacity: 0, duration: landing, ease: 'out' },
    );
    cueAt(scene, time + lift + flight, 'collect', place);
  };
}
