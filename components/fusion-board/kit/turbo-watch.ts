import type { ReactiveController } from 'lit';
import type { Game } from '../game.ts';

/** Reports the end of Turbo on whichever screen it finds the player, since it outlasts a run. */
export class TurboWatch implements ReactiveController {
  readonly #game: Game;
  #until?: number;
  #cancel?: () => void;

  constructor(game: Game) {
    this.#game = game;
  }

  hostUpdated(): void {
    const game = this.#game;
    const until = game.me?.booster.activeBuffs.turbo?.until;
    if (until === this.#until) return;
    // The server may be the first to say that the time is up.
    const hasRunOut = this.#cancel && until === undefined && game.me !== undefined;
    this.#cancel?.();
    this.#cancel = undefined;
    this.#until = until;
    if (hasRunOut) this.#end();
    if (until === undefined || until <= game.now()) return;
    const { clock } = game.game.client.transport;
    this.#cancel = clock.at(clock.now() + until - game.now(), () => this.#end());
  }

  hostDisconnected(): void {
    this.#cancel?.();
    this.#cancel = this.#until = undefined;
  }

  #end(): void {
    this.#cancel = undefined;
    this.#game.track('turbo_end');
    this.#game.game.requestUpdate();
  }
}
