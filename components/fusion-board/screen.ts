import type { CSSResultGroup, ReactiveController } from 'lit';
import { AccountScreen } from '../account/screen.ts';
import type { Game } from './game.ts';
import { panelStyles } from './panels.styles.ts';

export type FusionScreenClass = new () => FusionScreen;

/**
 * The base of this game's pages and dialogs. A page is made once and detached while the player is
 * elsewhere, so it hears of each visit in `connectedCallback`.
 */
export abstract class FusionScreen extends AccountScreen {
  static override styles: CSSResultGroup = [AccountScreen.styles, panelStyles];

  get game(): Game {
    return this.account as Game;
  }

  set game(game: Game) {
    this.account = game;
  }

  /** The game's state is in no property, so a screen renders whenever the tag does. */
  readonly #follower: ReactiveController = { hostUpdated: () => this.#refresh() };

  override connectedCallback(): void {
    // First, since a screen's own controllers may read `me` as they connect.
    this.#refresh();
    super.connectedCallback();
    this.game.game.addController(this.#follower);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.game.game.removeController(this.#follower);
  }

  #refresh(): void {
    this.me = this.game.me ?? this.me;
    this.requestUpdate();
  }
}
