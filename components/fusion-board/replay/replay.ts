import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { BracketReplay, ReplayedRun } from '../../../party/fusion/rules/bracket/view.ts';
import '../../core/connection-notice.ts';
import { define } from '../../core/define.ts';
import { Locale } from '../../core/locale.ts';
import { RequestController } from '../../core/request-controller.ts';
import '../countdown.ts';
import { strings as ghostStrings } from '../ghost/strings.ts';
import { FusionScreen } from '../screen.ts';
import './projector.ts';
import type { Reel } from './projector.ts';
import { strings } from './strings.ts';

const LOG_FILE = 'run.json';

const reelOf = ({ runId, frames, ...racer }: ReplayedRun): Reel => ({
  ...racer,
  frames: frames.map((frame) => ({ ...frame, runId: runId ?? '' })),
});

/** The player's finished run on a bracket beside the rival's, and the log that proves its score. */
export default class ReplayScreen extends FusionScreen {
  static override styles = [
    FusionScreen.styles,
    css`
      .wait {
        padding-block: 120px;
      }
      footer {
        font-size: 13px;
      }
      code {
        user-select: all;
        white-space: nowrap;
      }
    `,
  ];

  readonly heading = { key: 'fusion.replay.heading', 'pt-BR': 'Replay', en: 'Replay' };
  override readonly dialogWidth = 980;

  @property() bracketId = '';

  @state() private replay?: BracketReplay;

  readonly #locale = new Locale(this, strings);
  readonly #ghost = new Locale(this, ghostStrings);
  #request?: RequestController;
  #logUrl = '';

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.replay) return;
    const { game: tag } = this.game;
    const path = `/api/me/brackets/${encodeURIComponent(this.bracketId)}/replay`;
    this.#request ??= new RequestController(tag);
    this.#request.run(
      () => tag.client.asPlayer<BracketReplay>(path),
      (replay) => (this.replay = replay),
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#request?.cancel();
    URL.revokeObjectURL(this.#logUrl);
  }

  protected override render(): TemplateResult {
    const [{ t, language }, { replay }] = [this.#locale, this];
    if (!replay) return this.#wait();
    const { you, rival } = replay;
    const runs = [{ ...you, nickname: this.#ghost.t.you }, ...(rival ? [rival] : [])];
    return html`<fusion-projector
        .reels=${guard([replay, language], () => runs.map(reelOf))}
        .clock=${this.game.game.client.transport.clock}
      ></fusion-projector>
      ${rival ? nothing : html`<p class="centred">${t.alone}</p>`} ${this.renderProblem(t.problems)}
      <footer class="centred">${this.#proof(replay)}</footer>`;
  }

  #wait(): TemplateResult {
    const request = this.#request;
    const isWaiting = request?.status === 'connecting';
    return html`<vira-connection
        inline
        .status=${request?.status ?? 'idle'}
        .problem=${request?.problem}
        @retry=${() => request?.retry()}
      ></vira-connection>
      <p class="wait centred" role="status" ?hidden=${!isWaiting}>${this.#locale.t.loading}</p>`;
  }

  /** The log holds the seed. Two friends who have both finished need not wait for it. */
  #proof({ kind, closesAt, you, rival }: BracketReplay): TemplateResult {
    const [{ t }, { game }] = [this.#locale, this];
    if (closesAt > game.now() && !(kind === 'friend' && rival)) {
      return html`${t.opensIn}
        <fusion-countdown
          .until=${closesAt}
          .game=${game}
          @elapsed=${() => this.requestUpdate()}
        ></fusion-countdown>`;
    }
    return html`<button class="link" @click=${() => this.#download(you)}>${t.download}</button>
      <p>${t.verify} <code>vira-arcade verify ${LOG_FILE}</code></p>`;
  }

  /** Through a blob, since a browser will not save a link to another origin. */
  async #download({ runId }: ReplayedRun): Promise<void> {
    const log = await this.game.game.client.get<object>(`/api/runs/${runId}`);
    this.problem = log.ok ? undefined : log.error;
    if (!log.ok || !this.isConnected) return;
    URL.revokeObjectURL(this.#logUrl);
    this.#logUrl = URL.createObjectURL(new Blob([JSON.stringify(log.value)]));
    Object.assign(document.createElement('a'), { href: this.#logUrl, download: LOG_FILE }).click();
  }
}

define('fusion-replay', ReplayScreen);
