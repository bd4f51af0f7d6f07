import type { ReactiveController } from 'lit';
import type { Connected } from './game-element.ts';

/** Long enough for a framework to move an element, which removes it and puts it back. */
const MOVE_MS = 100;

export interface PresenceListener {
  /** The element left the page for good, or the page itself went away. */
  suspend(): void;
  resume?(): void;
  /** The tab or the network is back, so this is a good moment to try again. */
  nudge?(): void;
}

/** Tells a connection when to start, let go and come back. A move within the page is neither. */
export class Presence implements ReactiveController {
  readonly #host: Connected;
  readonly #listener: PresenceListener;
  #isAway = false;
  /** It was asked to connect while its game was still far from the viewport. */
  #isEarly = false;
  #listening?: AbortController;
  #cancelLeaving?: () => void;

  constructor(host: Connected, listener: PresenceListener) {
    this.#host = host;
    this.#listener = listener;
    host.addController(this);
  }

  get isSuspended(): boolean {
    this.#isEarly ||= this.#host.isFar === true;
    return this.#isAway || this.#isEarly;
  }

  hostUpdate(): void {
    if (!this.#isEarly || this.#host.isFar) return;
    this.#isEarly = false;
    if (!this.#isAway) this.#listener.resume?.();
  }

  hostConnected(): void {
    this.#cancelLeaving?.();
    this.#suspend(false);
    const { signal } = (this.#listening = new AbortController());
    const nudge = (): void => {
      if (!document.hidden) this.#listener.nudge?.();
    };
    // A page restored by the Back button has sockets that look open and are not.
    addEventListener('pagehide', () => this.#suspend(true), { signal });
    addEventListener('pageshow', () => this.#suspend(false), { signal });
    addEventListener('online', nudge, { signal });
    document.addEventListener('visibilitychange', nudge, { signal });
  }

  hostDisconnected(): void {
    const { clock } = this.#host.client.transport;
    this.#listening?.abort();
    this.#cancelLeaving = clock.at(clock.now() + MOVE_MS, () => this.#suspend(true));
  }

  #suspend(isAway: boolean): void {
    if (isAway === this.#isAway) return;
    this.#isAway = isAway;
    if (isAway) this.#listener.suspend();
    else this.#listener.resume?.();
  }
}
