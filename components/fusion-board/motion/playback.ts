import type { Slide } from '../../../party/fusion/rules/board.ts';
import type { Step } from '../../../party/fusion/rules/step.ts';
import { advanceView, type RunView } from '../../../party/fusion/rules/view.ts';
import type { Timeline } from '../../core/timelines.ts';
import type { Scene } from './scene.ts';
import { Script } from './script.ts';
import { stageRefusal, stageStep } from './steps.ts';
import type { Theatre } from './theatre.ts';

const HURRIED = 4;
/** The counters change this many seconds into a fall, so as not to share a frame with its staging. */
const COUNT_DELAY = 0.04;

/** The run as the player sees it now. It trails the room's while steps are being shown. */
export interface Picture {
  view: RunView;
  /** The step that is under way; none once the picture is at rest. */
  step?: Step;
}

/**
 * Shows the room's steps one after another. It can cut to the room's own view at any moment, so
 * nothing that the game needs ever waits for it.
 */
export class Playback {
  readonly #theatre: Theatre;
  readonly #onPicture: (picture: Picture) => void;
  #queue: Step[] = [];
  /** The timeline of the step that is under way. Those of earlier steps may still hold sparks. */
  #current: Timeline | undefined;
  #speed = 1;
  #shown: RunView;
  #truth: RunView;
  /** A swap that is on screen before the room has answered. */
  #early: Slide | undefined;

  constructor(theatre: Theatre, view: RunView, onPicture: (picture: Picture) => void) {
    this.#theatre = theatre;
    this.#onPicture = onPicture;
    this.#shown = this.#truth = view;
    this.#cut();
  }

  get isBusy(): boolean {
    return this.#current !== undefined || this.#early !== undefined;
  }

  /** Starts the player's swap now, so that the room's delay hides behind it. */
  swap(slide: Slide): void {
    if (this.isBusy) this.#cut();
    this.#theatre.sound('swap');
    if (this.#theatre.motion.isInstant) return;
    this.#early = slide;
    this.#queue = [{ type: 'swap', ...slide }];
    this.#next();
  }

  refuse(slide: Slide): void {
    if (this.isBusy) this.#cut();
    this.#theatre.sound('refuse');
    if (!this.#theatre.motion.isInstant) this.#stage((scene) => stageRefusal(scene, slide));
  }

  /** Takes the room's latest view, and the steps that led to it from the one before. */
  follow(view: RunView, steps: readonly Step[]): void {
    const [early, [first]] = [this.#early, steps];
    const isConfirmed =
      first?.type === 'swap' && first.from === early?.from && first.to === early.to;
    // Turbo is the one action that takes no turn.
    const turns = first?.type === 'turbo' ? 0 : 1;
    const continues = view.turn === this.#truth.turn + turns && first !== undefined;
    this.#truth = view;
    this.#early = undefined;
    if (continues && this.#theatre.motion.isInstant) this.#theatre.sound('pop');
    if (!continues || (early && !isConfirmed)) return this.#cut();
    this.#queue.push(...steps.slice(isConfirmed ? 1 : 0));
    if (!this.#current) this.#next();
  }

  /** Plays what is left faster, for a player who is ready to go on. */
  hurry(): void {
    if (this.#queue.length === 0) return;
    this.#speed = HURRIED;
    this.#current?.timeScale(HURRIED);
  }

  /** Ends every animation and shows the room's view. */
  #cut(): void {
    this.#queue = [];
    this.#early = this.#current = undefined;
    this.#theatre.motion.finish();
    this.#theatre.easel.show(this.#truth.board);
    this.#rest();
  }

  #rest(): void {
    this.#current = undefined;
    this.#speed = 1;
    if (this.#early) return;
    this.#shown = this.#truth;
    this.#theatre.easel.showDrops(this.#shown.nextDrops);
    this.#onPicture({ view: this.#shown });
  }

  #next(): void {
    if (this.#theatre.motion.isInstant) return this.#cut();
    const step = this.#queue.shift();
    if (!step) return this.#rest();
    this.#stage((scene) => stageStep(scene, step));
    const before = this.#shown;
    this.#shown = advanceView(before, step);
    this.#theatre.easel.showDrops(this.#shown.nextDrops);
    // A wave is counted once its pieces are gone, which is when the fall after it begins.
    const picture = { view: step.type === 'clear' ? before : this.#shown, step };
    const timeline = this.#current;
    const show = (): void => (this.#current === timeline ? this.#onPicture(picture) : undefined);
    if (step.type === 'fall') timeline?.call(show, [], COUNT_DELAY);
    else show();
  }

  #stage(build: (scene: Scene) => number): void {
    const { board, goals, companion } = this.#shown;
    const script = new Script();
    const beat = build({ theatre: this.#theatre, script, board, goals, companion });
    this.#theatre.perform(script, (timeline) => {
      this.#current = timeline.timeScale(this.#speed);
      // After the script's last touch of a piece, which the next step may take over.
      const next = (): void => (this.#current === timeline ? this.#next() : undefined);
      timeline.call(next, [], beat + 0.002);
    });
  }
}
