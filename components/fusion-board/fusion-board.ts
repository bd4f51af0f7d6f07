import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { until } from 'lit/directives/until.js';
import { baseStyles, rootStyles } from '../core/base.styles.ts';
import '../core/connection-notice.ts';
import type { Language } from '../core/locale.ts';
import { buttonStyles, themeStyles } from '../core/theme.styles.ts';
import { ThemedElement } from '../core/themed-element.ts';
import type { AdProvider } from './ads/provider.ts';
import './boot/loading.ts';
import { fusionBoardStyles } from './fusion-board.styles.ts';
import { Game } from './game.ts';

const GAME_OFF = { code: 'game_off', message: 'The partner has switched "fusion" off.' };

/**
 * Dragon Fusion: a match-3 game in which long matches fuse into dragons.
 *
 * @tag fusion-board
 * @attr host - The server's address. By default, where the script came from.
 * @attr partner - The partner's id. By default, `demo`.
 * @attr lang - `pt-BR` (the default) or `en`.
 * @attr token - A JWT that the partner signed for its player. Removing it signs out.
 * @attr logo - The address of the partner's logo, which the first screens show.
 * @attr logo-alt - What a screen reader says for `logo`.
 * @attr currency - Replaces "$VIRA" wherever a player reads it. At most 16 characters.
 * @attr strings - Replaces any string, by key: JSON, or an object as a property.
 * @attr share-url - The page that a challenge's link leads to. By default, this one.
 * @fires fusion-move - The room played a swap: `{score, movesLeft}`.
 * @fires fusion-end - `{runId, stage, score, result}`, with `stars` if won and `reason` if lost.
 * A challenge's has `result: 'finished'`, a `reason`, and its kind as `challenge` in place of `stage`.
 * @fires vira-ready - The first screen is drawn.
 * @fires vira-error - Something was refused, or the server is out of reach: `{code, message}`.
 * @fires vira-login-request - The player asked to sign in: show your login, then set `token`.
 * @fires vira-token-expiring - It is time to set a fresh `token`: `{expiresAt}`. Play goes on.
 * @fires vira-analytics - `{name, ...}`, typed as `FusionAnalytics`. Only the page gets its details.
 * @slot logo - The partner's logo, in place of the `logo` attribute. Shown while loading and at home.
 * @slot footer - A strip under every screen, inside the element's height.
 * @csspart base - The box around the game and its footer.
 * @csspart logo - The box around the partner's logo.
 * @csspart button - Every raised button.
 * @csspart primary-button - A screen's main button, which is also a `button`.
 * @csspart dialog - A dialog's panel.
 * @csspart dialog-heading - The ribbon with a dialog's title.
 * @csspart dialog-body - The part of a dialog that scrolls.
 * @csspart balance - The button that shows the balance.
 * @csspart top-bar - The currencies and the settings button.
 * @csspart navigation - The bar of pages.
 * @cssprop [--vira-background=#2a1040] - The bar of pages.
 * @cssprop [--vira-action=#ffd21f] - A screen's main button.
 * @cssprop [--vira-action-text=#3d2200] - Its text. By default, readable on `--vira-action`.
 * @cssprop [--vira-secondary=#7431bd] - Other buttons and headings. Bars and plates are shades of it.
 * @cssprop [--vira-secondary-text=#ffffff] - Their text. By default, readable on `--vira-secondary`.
 * @cssprop [--vira-panel=#fff4de] - Dialogs.
 * @cssprop [--vira-panel-text=#3a1430] - Their text. By default, readable on `--vira-panel`.
 * @cssprop [--vira-panel-rim=#f0a21c] - Rims. By default, a tint of `--vira-secondary`.
 * @cssprop [--vira-font-display='Vira Lilita One'] - The font of titles, numbers and buttons.
 * @cssprop [--vira-font-text='Vira Quicksand'] - The font of sentences.
 * @cssprop [--vira-radius=0px] - The element's corners.
 * @cssprop --vira-height - By default, the height of the screen, from 520 to 760 px.
 */
export class FusionBoard extends ThemedElement {
  static override styles = [baseStyles, rootStyles, themeStyles, buttonStyles, fusionBoardStyles];

  /** The page's source of rewarded video. Without one, no screen offers a video. */
  @property({ attribute: false }) ads?: AdProvider;

  @property({ attribute: 'share-url' }) shareUrl?: string | null;

  readonly #game = new Game(this);

  /** The player's own choice comes before the page's. */
  override get language(): Language {
    return this.#game.preferences.language ?? super.language;
  }

  protected override begin(): void {
    this.#game.begin();
  }

  protected override renderGame(): TemplateResult {
    const game = this.#game;
    const { me } = game;
    // A run that is under way is played to its end.
    if (me && !me.switches.fusion && !me.fusion.liveRun && !game.run.frame) {
      return html`<vira-connection
        .problem=${GAME_OFF}
        @retry=${() => game.refresh()}
      ></vira-connection>`;
    }
    const pace = game.preferences.quality === 'low' ? 'still' : '';
    return html`<div class="screen ${pace}">${this.#screen()}</div>
      ${game.render()} ${game.ads.render()}
      ${game.isLoading ? nothing : guard([], () => until(this.#company()))}
      ${game.isLoading || game.isOpen || game.isSuspended ? nothing : this.#notice()}`;
  }

  /** Boot has fetched the frame and the play screen by the time that they are shown. */
  #screen(): TemplateResult {
    const game = this.#game;
    const { boot, run } = game;
    if (game.isLoading) {
      return html`<fusion-loading .progress=${boot.progress} @retry=${() => boot.retry()}
        >${this.renderLogo()}</fusion-loading
      >`;
    }
    if (!run.frame) return html`<fusion-frame .game=${game}>${this.renderLogo()}</fusion-frame>`;
    const play = html`<fusion-play .game=${game} .frame=${run.frame}></fusion-play>`;
    return html`${keyed(run.frame.runId, play)}`;
  }

  /** What goes with every screen. It is fetched after the boot, and the game plays without it. */
  #company(): Promise<unknown> {
    return Promise.all([
      import('./mirror/link-watch.ts'),
      import('./settings/music.ts'),
      import('./missions/watch.ts'),
    ]).then(
      () =>
        html`<fusion-link-watch .game=${this.#game}></fusion-link-watch>
          <fusion-music .game=${this.#game}></fusion-music>
          <fusion-mission-watch .game=${this.#game}></fusion-mission-watch>`,
      () => nothing,
    );
  }

  #notice(): TemplateResult {
    const link = this.#game.shownLink;
    return html`<vira-connection
      .status=${link.status}
      .problem=${link.problem}
      @retry=${() => link.retry()}
    ></vira-connection>`;
  }
}
