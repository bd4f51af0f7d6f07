import { gsap } from 'gsap/gsap-core';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { isInstant } from './instant.ts';
import { watchVisibility } from './visibility.ts';

export type Timeline = gsap.core.Timeline;

/**
 * GSAP asks for frames for two seconds after its last tween. This is its own test for stopping, made
 * early; it spares the tweens and listeners of a page that shares our copy.
 */
function restTicker(): void {
  const { _listeners: listeners } = gsap.ticker as { _listeners?: unknown[] };
  if (listeners?.length === 1 && gsap.globalTimeline.getChildren().length === 0)
    gsap.ticker.sleep();
}

/**
 * Plays an element's timelines. Each always reaches its end state, at once if motion is reduced,
 * the game is unseen or the element is removed, so nothing can be left waiting for a tween.
 */
export class Timelines implements ReactiveController {
  readonly #playing = new Set<Timeline>();
  #isSkipping = false;

  constructor(private readonly host: ReactiveControllerHost & Element) {
    host.addController(this);
    watchVisibility(host, (unseen) => (unseen ? this.finish() : undefined));
  }

  get isInstant(): boolean {
    return isInstant(this.host);
  }

  get isPlaying(): boolean {
    return this.#playing.size > 0;
  }

  hostDisconnected(): void {
    this.finish();
  }

  /** Resolves at the end, however it is reached. Endless loops belong in CSS. */
  play(build: (timeline: Timeline) => unknown): Promise<void> {
    return new Promise((resolve) => {
      const timeline = gsap.timeline();
      this.#playing.add(timeline);
      build(timeline);
      timeline.call(() => {
        this.#playing.delete(timeline);
        resolve();
      });
      if (this.isInstant) this.finish();
    });
  }

  /** Jumps every timeline to its end. Callbacks still run, in order, but cues do not. */
  finish(): void {
    if (this.#isSkipping) return;
    this.#isSkipping = true;
    try {
      // A total time, since a timeline that takes no time has no progress to make.
      for (const timeline of this.#playing) timeline.totalTime(timeline.totalDuration() + 1).kill();
    } finally {
      this.#isSkipping = false;
    }
    if (this.isInstant) restTicker();
  }

  /** Wraps a callback, such as a sound, that only makes sense at its own moment. */
  cue(effect: () => void): () => void {
    return () => {
      if (!this.#isSkipping) effect();
    };
  }
}
