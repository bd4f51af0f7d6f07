import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { isInstant } from '../../core/instant.ts';
import type { Score } from './score.ts';

/**
 * Hands a score to the browser, whose compositor plays it while the main thread sleeps. It always
 * reaches its last frame: at once if motion is reduced, the game is unseen or the host is removed.
 */
export class Playback implements ReactiveController {
  #animations: Animation[] = [];

  constructor(private readonly host: ReactiveControllerHost & Element) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#finish();
  }

  /** Moves the host's layers, and holds them on the last frame until `clear`. */
  play(score: Score): void {
    for (const layer of this.host.shadowRoot?.querySelectorAll('[data-layer]') ?? []) {
      const animation = score.animate(layer);
      if (animation) this.#animations.push(animation);
    }
    if (isInstant(this.host)) this.#finish();
  }

  /** Calls back on the animations' own clock, unless the scene is cleared first. */
  at(seconds: number, effect: () => void): void {
    if (isInstant(this.host)) return effect();
    const cue = this.host.animate(null, { delay: seconds * 1000 });
    cue.onfinish = effect;
    this.#animations.push(cue);
  }

  clear(): void {
    for (const animation of this.#animations.splice(0)) {
      animation.onfinish = null;
      animation.cancel();
    }
  }

  #finish(): void {
    for (const animation of this.#animations) animation.finish();
  }
}
