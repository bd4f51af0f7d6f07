import type { ReactiveController } from 'lit';
import { BEFORE_CONSENT, EVENT_NAMES, type EventName } from '../../party/stats/rules/events.ts';
import { EventBatch } from '../client/analytics.ts';
import type { GameElement } from '../core/game-element.ts';

/** Counts a game's events for the operator's charts: their names, and none of their details. */
export class EventCounter implements ReactiveController {
  #batch?: EventBatch;
  #listening?: AbortController;

  constructor(
    private readonly game: GameElement,
    private readonly hasConsent: () => boolean,
  ) {
    game.addController(this);
    game.addEventListener('vira-analytics', ({ detail }) => {
      const name = EVENT_NAMES.find((known) => known === detail.name);
      if (name) this.count(name);
    });
  }

  count(name: EventName): void {
    const { client, isConnected } = this.game;
    if (!isConnected || !(this.hasConsent() || BEFORE_CONSENT.includes(name))) return;
    if (this.#batch?.client !== client) {
      this.#send();
      this.#batch = new EventBatch(client);
    }
    this.#batch.count(name);
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    const sendIfHidden = (): void => (document.hidden ? this.#send() : undefined);
    // A phone may discard a hidden page without any further event.
    document.addEventListener('visibilitychange', sendIfHidden, { signal });
    addEventListener('pagehide', () => this.#send(), { signal });
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#send();
  }

  #send(): void {
    void this.#batch?.send();
  }
}
