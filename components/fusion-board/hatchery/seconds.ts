import type { ReactiveController } from 'lit';
import type { FusionScreen } from '../screen.ts';

const SECOND_MS = 1000;

/**
 * Renders its screen each second, since bars fill and prices fall. It goes on until the server says
 * that every egg is ready, so a timer that a change of the device's clock threw off comes right again.
 */
export class Seconds implements ReactiveController {
  #stop?: () => void;

  constructor(private readonly host: FusionScreen) {}

  hostUpdated(): void {
    const { game, me, isConnected } = this.host;
    const { clock } = game.game.client.transport;
    const ends = me.hatch.hatchingSlots.flatMap((it) => (it.status === 'hatching' ? it.endAt : []));
    this.#stop?.();
    if (ends.length === 0 || !isConnected) return;
    const left = Math.max(0, Math.min(...ends) - game.now());
    const wait = left % SECOND_MS || SECOND_MS;
    this.#stop = clock.at(clock.now() + wait, () => this.host.requestUpdate());
  }

  hostDisconnected(): void {
    this.#stop?.();
  }
}
