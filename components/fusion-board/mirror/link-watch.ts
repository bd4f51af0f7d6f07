import type { ReactiveController } from 'lit';
import { Fragment } from '../../core/fragment.ts';
import type { Game } from '../game.ts';

/** Opens the challenge in the page's link, once the player has accepted the terms and is free. */
export class LinkWatch implements ReactiveController {
  readonly #fragment: Fragment;
  /** A link is spent only once its dialog has closed, so a reload before then opens it again. */
  #isShown = false;

  constructor(private readonly game: Game) {
    this.#fragment = new Fragment(game.game, ['challenge'], () => {
      this.#isShown = false;
      game.game.requestUpdate();
    });
    game.game.addController(this);
    game.game.requestUpdate();
  }

  hostUpdated(): void {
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
