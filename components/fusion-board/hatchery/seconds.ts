import type { ReactiveController } from 'lit';
import { hasEgg } from '../../../party/fusion/rules/hatch/slot.ts';
import type { FusionScreen } from '../screen.ts';

const SECOND_MS = 1000;

/** Renders its screen each second while an egg is hatching, since bars fill and prices fall. */
export class Seconds implements ReactiveController {
  #stop?: () => void;

  constructor(private readonly host: FusionScreen) {}

  hostUpdated(): void {
    const { game, me, isConnected } = this.host;
    const { clock } = game.game.client.transport;
    const waits = me.hatch.hatchingSlots
      .filter(hasEgg)
      .map(({ endAt }) => endAt - game.now())
      .filter((ms) => ms > 0);
    this.#stop?.();
    if (waits.length === 0 || !isConnected) return;
    const wait = Math.min(...waits) % SECOND_MS || SECOND_MS;
    this.#stop = clock.at(clock.now() + wait, () => this.host.requestUpdate());
  }

  hostDisconnected(): void {
    this.#stop?.();
  }
}
