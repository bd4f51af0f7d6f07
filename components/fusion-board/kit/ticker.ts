import type { ReactiveController } from 'lit';
import type { FusionScreen } from '../screen.ts';

const SECOND_MS = 1000;

/** Redraws a screen whenever one of its timers, on the server's clock, passes a whole second. */
export class Ticker implements ReactiveController {
  #cancel?: () => void;

  constructor(
    private readonly host: FusionScreen,
    private readonly deadlines: () => number[],
  ) {}

  hostDisconnected(): void {
    this.#cancel?.();
  }

  hostUpdated(): void {
    const { game, isConnected } = this.host;
    const waits = this.deadlines()
      .map((deadline) => deadline - game.now())
      .filter((left) => left > 0)
      .map((left) => left % SECOND_MS || SECOND_MS);
    this.#cancel?.();
    if (waits.length === 0 || !isConnected) return;
    const { clock } = game.game.client.transport;
    this.#cancel = clock.at(clock.now() + Math.min(...waits), () => this.host.requestUpdate());
  }
}
