import type { ReactiveController, ReactiveElement } from 'lit';
import type { Game } from '../game.ts';

const SECOND_MS = 1000;

/** Redraws an element whenever its game changes, and each second until the instant that it names. */
export class Pulse implements ReactiveController {
  readonly #follower = { hostUpdate: (): void => this.host.requestUpdate() };
  #cancel?: () => void;

  constructor(
    private readonly host: ReactiveElement & { game: Game },
    private readonly until: () => number = () => 0,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.host.game.game.addController(this.#follower);
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.host.game.game.removeController(this.#follower);
    this.#cancel?.();
  }

  hostUpdated(): void {
    const { game, isConnected } = this.host;
    const left = this.until() - game.now();
    this.#cancel?.();
    if (left <= 0 || !isConnected) return;
    const { clock } = game.game.client.transport;
    const wait = left % SECOND_MS || SECOND_MS;
    this.#cancel = clock.at(clock.now() + wait, () => this.host.requestUpdate());
  }
}
