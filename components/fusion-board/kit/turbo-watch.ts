import type { ReactiveController } from 'lit';
import type { Game } from '../game.ts';

/** Reports the end of Turbo on whichever screen it finds the player, since it outlasts a run. */
export class TurboWatch implements ReactiveController {
  #until?: number;
  #cancel?: () => void;

  constructor(private readonly game: Game) {}

  hostUpdated(): void {
    const { game } = this;
    // The run's word for it, since a Turbo that a run sends back never began.
    const until = game.run.frame?.view.turboUntil ?? game.me?.booster.activeBuffs.turbo?.until;
    if (until === undefined || until === this.#until || until <= game.now()) return;
    this.#cancel?.();
    this.#until = until;
    const { clock } = game.game.client.transport;
    this.#cancel = clock.at(clock.now() + until - game.now(), () => {
      game.track('turbo_end');
      game.game.requestUpdate();
    });
  }

  hostDisconnected(): void {
    this.#cancel?.();
    this.#until = undefined;
  }
}
