import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Connected } from './game-element.ts';
import { isUnseen, watchVisibility } from './visibility.ts';

const SECOND_MS = 1000;

/** How long until a countdown with this much left shows another second. */
export const toNextSecond = (leftMs: number): number => leftMs % SECOND_MS || SECOND_MS;

/** Renders an element again as time passes. It rests while the element is unseen or removed. */
export class Ticker implements ReactiveController {
  readonly #host: ReactiveControllerHost & Element;
  readonly #game: () => Connected;
  readonly #waits: () => number[];
  #cancel?: () => void;

  /** `waits` is asked after each render, and the shortest of them leads to the next. */
  constructor(
    host: ReactiveControllerHost & Element,
    game: () => Connected,
    waits: () => number[],
  ) {
    this.#host = host;
    this.#game = game;
    this.#waits = waits;
    host.addController(this);
    watchVisibility(host, (unseen) => (unseen ? this.#cancel?.() : host.requestUpdate()));
  }

  hostConnected(): void {
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    this.#cancel?.();
    const waits = this.#host.isConnected && !isUnseen(this.#host) ? this.#waits() : [];
    if (waits.length === 0) return;
    const { clock } = this.#game().client.transport;
    this.#cancel = clock.at(clock.now() + Math.min(...waits), () => this.#host.requestUpdate());
  }

  hostDisconnected(): void {
    this.#cancel?.();
  }
}
