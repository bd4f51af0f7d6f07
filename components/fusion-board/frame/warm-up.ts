import { css, LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import { define } from '../../core/define.ts';
import type { Game } from '../game.ts';
import { PAGES } from '../pages.ts';

const PAUSE_MS = 150;

const CHORES: readonly (() => Promise<unknown>)[] = [
  () => document.fonts.load('600 1em "Vira Quicksand"'),
  () => import('../daily/daily.ts'),
  () => import('../missions/missions.ts'),
  ...Object.values(PAGES),
  () => import('../offer/offer.ts'),
];

/**
 * Fetches the screens behind home's buttons, one at a time, so that a tap does not wait for the
 * network. It does so only between runs, and only for a player who has won a stage: a visitor who
 * just tries the game downloads nothing that they do not open.
 */
export class WarmUp extends LitElement {
  static override styles = css`
    :host {
      display: none;
    }
  `;

  @property({ attribute: false }) game!: Game;

  readonly #left = [...CHORES];
  #isBusy = false;
  readonly #follower = { hostUpdated: (): void => void this.#next() };

  override connectedCallback(): void {
    super.connectedCallback();
    this.game.game.addController(this.#follower);
    void this.#next();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.game.game.removeController(this.#follower);
  }

  async #next(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    const { clock } = this.game.game.client.transport;
    while (this.#left.length > 0 && this.#isWelcome) {
      // A screen that fails to come is fetched again when it is opened, and says so then.
      await this.#left
        .shift()?.()
        .catch(() => undefined);
      await new Promise<void>((resolve) => clock.at(clock.now() + PAUSE_MS, resolve));
    }
    this.#isBusy = false;
  }

  get #isWelcome(): boolean {
    const { me, run, link } = this.game;
    const hasWon = (me?.fusion.progress.currentStage ?? 1) > 1;
    return hasWon && this.isConnected && !run.frame && link.status === 'open';
  }
}

define('fusion-warm-up', WarmUp);
