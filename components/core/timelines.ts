import { gsap } from 'gsap/gsap-core';
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { isInstant } from './instant.ts';

export type Timeline = gsap.core.Timeline;

/**
 * Plays an element's timelines. Each always reaches its end state, at once if motion is reduced,
 * the tab is hidden or the element is removed, so nothing can be left waiting for a tween.
 */
export class Timelines implements ReactiveController {
  readonly #playing = new Set<Timeline>();
  #isSkipping = false;
  readonly #onVisibility = (): void => {
    if (document.hidden) this.finish();
  };

  constructor(private readonly host: ReactiveControllerHost & Element) {
    host.addController(this);
  }

  get isInstant(): boolean {
    return isInstant(this.host);
  }

  get isPlaying(): boolean {
    return this.#playing.size > 0;
  }

  hostConnected(): void {
    document.addEventListener('visibilitychange', this.#onVisibility);
  }

  hostDisconnected(): void {
    document.removeEventListener('visibilitychange', this.#onVisibility);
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
  }

  /** Wraps a callback, such as a sound, that only makes sense at its own moment. */
  cue(effect: () => void): () => void {
    return () => {
      if (!this.#isSkipping) effect();
    };
  }
}
