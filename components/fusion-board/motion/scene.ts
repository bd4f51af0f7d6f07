import type { Board } from '../../../party/fusion/rules/board.ts';
import type { GoalProgress } from '../../../party/fusion/rules/goal.ts';
import type { Locale } from '../../core/locale.ts';
import type { Motion, Timeline } from '../../core/motion.ts';
import type { Cue } from '../sounds.ts';
import type { Strings } from '../strings.ts';
import type { Sprites } from './sprites.ts';

/** The parts of the page that the board's animations work with. */
export interface Theatre {
  /** Shakes as a whole, and measures how far away things are. */
  frame: HTMLElement;
  tiles: Sprites;
  ice: Sprites;
  /** Holds whatever lives for one step only. */
  effects: HTMLElement;
  motion: Motion;
  locale: Locale<Strings>;
  sound: (cue: Cue, pitch?: number) => void;
  /** The counter that a goal's pieces fly to. */
  counterOf: (goal: number) => Element | undefined;
}

/** What one step is staged with. `board` and `goals` are as they were before it. */
export interface Scene extends Theatre {
  timeline: Timeline;
  board: Board;
  goals: readonly GoalProgress[];
}

export function cueAt(scene: Scene, time: number, cue: Cue, pitch?: number): void {
  scene.timeline.call(
    scene.motion.cue(() => scene.sound(cue, pitch)),
    [],
    time,
  );
}
