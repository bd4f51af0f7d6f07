import type { Pose } from './sprite.ts';

const back = (t: number, force: number): number => t * t * ((force + 1) * t - force);

const EASES = {
  linear: (t) => t,
  in: (t) => t * t,
  out: (t) => 1 - (1 - t) ** 3,
  smooth: (t) => t * t * (3 - 2 * t),
  anticipate: (t) => back(t, 1.2),
  overshoot: (t) => 1 - back(1 - t, 2.2),
} satisfies Record<string, (t: number) => number>;

/** A pose, and how it is reached. What it leaves out stays as it is. */
export interface Move extends Partial<Pose> {
  duration: number;
  ease?: keyof typeof EASES;
}

interface Line {
  start: number;
  /** Says whether it is over. */
  play: (time: number) => boolean;
}

const KEYS = ['x', 'y', 'scale', 'scaleX', 'scaleY', 'rotation', 'opacity'] as const;

function tween(pose: Pose, start: number, move: Move): Line {
  const { duration, ease = 'linear' } = move;
  let changes: { key: keyof Pose; end: number; gap: number }[] | undefined;
  const play = (time: number): boolean => {
    changes ??= KEYS.flatMap((key) => {
      const end = move[key];
      return end === undefined ? [] : { key, end, gap: pose[key] - end };
    });
    const isOver = time >= start + duration;
    const left = isOver ? 0 : 1 - EASES[ease]((time - start) / duration);
    for (const { key, end, gap } of changes) pose[key] = end + gap * left;
    return isOver;
  };
  return { start, play };
}

/**
 * What happens in one step, and when, in seconds. A single GSAP tween runs its `time`: one blast
 * makes a thousand moves, and a tween for each would cost a phone several frames to set up.
 */
export class Script {
  duration = 0;
  #time = 0;
  #lines: Line[] = [];

  get time(): number {
    return this.#time;
  }

  /** Only ever forwards. A jump plays all that it passes, in order. */
  set time(time: number) {
    if (this.#time === 0) this.#lines.sort((a, b) => a.start - b.start);
    this.#time = time;
    this.#lines = this.#lines.filter((line) => line.start > time || !line.play(time));
  }

  at(start: number, action: () => unknown): void {
    this.#lines.push({ start, play: () => (action(), true) });
    this.duration = Math.max(this.duration, start);
  }

  /** Takes a sprite through its moves, and returns when it ends. */
  move(pose: Pose, start: number, ...moves: Move[]): number {
    let time = start;
    for (const move of moves) {
      this.#lines.push(tween(pose, time, move));
      time += move.duration;
    }
    this.duration = Math.max(this.duration, time);
    return time;
  }
}
