import { ReactiveElement, type ReactiveController } from 'lit';
import { define } from '../../core/define.ts';
import { Fragment } from '../../core/fragment.ts';
import type { Game } from '../game.ts';

/** Opens the challenge in the page's link, once the player has accepted the terms and is free. */
export class LinkWatch extends ReactiveElement {
  game!: Game;

  readonly #follower: ReactiveController = { hostUpdated: () => this.requestUpdate() };
  readonly #fragment = new Fragment(this, ['challenge'], () => {
    this.#isShown = false;
    this.requestUpdate();
  });
  /** A link is spent only once its dialog has closed, so a reload before then opens it again. */
  #isShown = false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.game.game.addController(this.#follower);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.game.game.removeController(this.#follower);
  }

  protected override updated(): void {
    const { game } = this;
    if (game.isLoading || game.isOpen) return;
    if (this.#isShown) this.#fragment.spend();
    if (game.run.frame || game.run.isEntering || !game.me?.standing.hasConsent) return;
    const given = this.#fragment.destination?.id;
    this.#isShown = given !== undefined;
    if (!this.#isShown) return;
    game.go('mirror');
    game.show(() => import('./friend.ts'), { given });
  }
}

define('fusion-link-watch', LinkWatch);
