import type { ReactiveController } from 'lit';
import type { AccountController } from '../account/account-controller.ts';
import type { RunController } from './run-controller.ts';

/** Nobody plays without the terms: they are asked for at entry, and again before each stage. */
export class ConsentGate implements ReactiveController {
  readonly #account: AccountController;
  readonly #run: RunController;
  #hasGreeted = false;

  constructor(account: AccountController, run: RunController) {
    this.#account = account;
    this.#run = run;
    account.game.addController(this);
  }

  /** False while a returning player's standing is on its way. The server has the last word. */
  get #mustAsk(): boolean {
    const { me, game } = this.#account;
    return me ? !me.standing.hasConsent : !game.client.hasSession;
  }

  begin(): void {
    this.#hasGreeted = false;
  }

  hostUpdate(): void {
    const { me } = this.#account;
    if (!this.#hasGreeted && (me || this.#mustAsk)) {
      this.#hasGreeted = true;
      if (this.#mustAsk) void this.#account.require('consent');
    }
    // New terms wait for the next stage, but a withdrawal counts at once.
    if (me && !me.consent.termsAccepted && this.#run.frame) this.#run.leave();
  }

  async start(stage: number): Promise<void> {
    if (!this.#mustAsk || (await this.#account.require('consent'))) this.#run.start(stage);
  }
}
