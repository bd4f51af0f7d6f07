import type { ReactiveController } from 'lit';
import type { GameElement } from './game-element.ts';

/** As far ahead as a browser fetches a lazy image on a slow connection. */
const NEAR_PX = 2500;

/** Knows whether a game has yet been displayed near the viewport. Until then, its connections wait. */
export class Approach implements ReactiveController {
  readonly #game: GameElement;
  #isFar?: boolean;
  #observer?: IntersectionObserver;

  constructor(game: GameElement) {
    this.#game = game;
    game.addController(this);
  }

  /** Measured when first asked, so a game in sight does not wait a frame for an observer. */
  get isFar(): boolean {
    if (this.#isFar === undefined) {
      const [box] = this.#game.getClientRects();
      const isNear = box && Math.max(box.top - innerHeight, -box.bottom) <= NEAR_PX;
      // A game with a transport of its own has no network to spare.
      this.#isFar = !this.#game.transport && !isNear;
      this.hostConnected();
    }
    return this.#isFar;
  }

  hostConnected(): void {
    if (!this.#isFar || !this.#game.isConnected) return;
    this.#observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        this.#isFar = false;
        this.#observer?.disconnect();
        this.#game.requestUpdate();
      },
      { rootMargin: `${NEAR_PX}px` },
    );
    this.#observer.observe(this.#game);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }
}
