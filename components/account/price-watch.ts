import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Account } from './account.ts';

/** As long as the server itself may go on with the old settings. */
const EVERY_MS = 30_000;

/** No room announces a change of prices or switches, so a screen that sells asks while it is open. */
export class PriceWatch implements ReactiveController {
  #cancel?: () => void;

  constructor(private readonly screen: ReactiveControllerHost & { account: Account }) {
    screen.addController(this);
  }

  hostConnected(): void {
    const { account } = this.screen;
    const { clock } = account.game.client.transport;
    void account.refresh();
    this.#cancel = clock.at(clock.now() + EVERY_MS, () => this.hostConnected());
  }

  hostDisconnected(): void {
    this.#cancel?.();
  }
}
