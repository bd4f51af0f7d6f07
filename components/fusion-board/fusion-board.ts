import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { until } from 'lit/directives/until.js';
import { baseStyles, rootStyles } from '../core/base.styles.ts';
import '../core/connection-notice.ts';
import { GameElement } from '../core/game-element.ts';
import type { Language } from '../core/locale.ts';
import { buttonStyles, themeStyles } from '../core/theme.styles.ts';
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
 * @attr partner - By default, `demo`.
 * @attr lang - `pt-BR` (the default) or `en`.
 * @attr token - A JWT that the partner signed for its user. Removing it signs out.
 * @attr share-url - The page that a challenge's link leads to. By default, this one.
 * @fires fusion-move - The room played a swap: `{score, movesLeft}`.
 * @fires fusion-end - `{runId, stage, score, result}`, with `stars` if won and `reason` if lost.
 * A challenge's has `result: 'finished'`, a `reason`, and its kind as `challenge` in place of `stage`.
 * @fires vira-analytics - `{name, ...}`, typed as `FusionAnalytics`. Only the page gets its details.
 * @fires vira-login-request
 * @fires vira-token-expiring
 * @fires vira-ready
 * @fires vira-error - `{code, message}`.
 * @cssprop --vira-height
 */
export class FusionBoard extends GameElement {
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
      return html`<fusion-loading
        .progress=${boot.progress}
        @retry=${() => boot.retry()}
      ></fusion-loading>`;
    }
    if (!run.frame) return html`<fusion-frame .game=${game}></fusion-frame>`;
    const play = html`<fusion-play .game=${game} .frame=${run.frame}></fusion-play>`;
    return html`${keyed(run.frame.runId, play)}`;
  }

  /** What goes with every screen. It is fetched after the boot, and the game plays without it. */
  #company(): Promise<unknown> {
    return Promise.all([
      import('./mirror/link-watch.ts'),
      import('./settings/music.ts'),
      import('./missions/watch.ts'),
      import('./frame/warm-up.ts'),
    ]).then(
      () =>
        html`<fusion-link-watch .game=${this.#game}></fusion-link-watch>
          <fusion-music .game=${this.#game}></fusion-music>
          <fusion-mission-watch .game=${this.#game}></fusion-mission-watch>
          <fusion-warm-up .game=${this.#game}></fusion-warm-up>`,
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
