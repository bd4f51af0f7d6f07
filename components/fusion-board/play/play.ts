import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Slide } from '../../../party/fusion/rules/board.ts';
import type { RunView } from '../../../party/fusion/rules/view.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import '../../core/dialog.ts';
import { Locale } from '../../core/locale.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import '../dragon/dragon.ts';
import '../kit/kit.ts';
import type { Contest } from '../mirror/contest.ts';
import { panelStyles } from '../panels.styles.ts';
import type { RunFrame } from '../run-controller.ts';
import { FusionScreen } from '../screen.ts';
import '../stage/stage.ts';
import { worldOf } from '../world.ts';
import { strings } from './strings.ts';

const loadPause = (): Promise<typeof import('./pause.ts')> => import('./pause.ts');
const loadResults = (): Promise<unknown> =>
  Promise.all([import('../victory/victory.ts'), import('../defeat/defeat.ts')]);

/** One run, from its first board to its result. Make a new one for each run. */
export class FusionPlay extends FusionScreen {
  static override styles = [
    baseStyles,
    buttonStyles,
    panelStyles,
    css`
      :host,
      .table {
        position: absolute;
        inset: 0;
      }
      .table {
        isolation: isolate;
      }
      .doubling {
        display: grid;
        place-items: end start;
        width: 44px;
        height: 44px;
        padding: 0 0 2px;
        border: 0;
        background: none;
        cursor: pointer;
      }
      .doubling span {
        padding: 2px 8px;
        border: 2px solid var(--_ink);
        border-radius: 13px;
        background: linear-gradient(#ffe680, #ffb62e);
        color: var(--_ink);
        font: 400 16px/1.1 var(--_font-display);
      }
      .portrait {
        justify-self: center;
        width: 170px;
        margin-top: -50px;
      }
    `,
  ];

  readonly heading = { key: 'fusion.play.heading', 'pt-BR': 'Partida', en: 'Run' };

  @property({ attribute: false }) frame!: RunFrame;

  /** The last view that the board came to rest on. A result waits for the cascade that led to it. */
  @state() private rested?: RunView;
  @state() private isCoached = false;
  @state() private hint?: Slide;
  @state() private results: 'loading' | 'ready' | 'failed' = 'loading';

  readonly #locale = new Locale(this, strings);
  /** What a challenge has in place of a stage's kit, coach and results. */
  #contest?: Contest;
  #wasTutorialUnpaid = false;

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated) this.#wasTutorialUnpaid = this.me.tutorial.rewardedAt === null;
    if (changed.has('frame') && this.results === 'failed') this.#fetchResults();
    if (this.frame.view.challenge) return;
    if (changed.has('me') && this.me.tutorial.isDue && !this.isCoached) this.#fetchCoach();
  }

  /** Fetched while the player thinks, so that neither a pause nor the end waits for the network. */
  protected override firstUpdated(): void {
    this.#fetchResults();
    loadPause().catch(() => undefined);
  }

  protected override render(): TemplateResult {
    const { game, frame } = this;
    const { run } = game;
    const world = worldOf(game.campaign, frame.view.stage);
    const result = this.#result();
    return html`<div class="table">
        <fusion-stage
          ?inert=${result !== nothing}
          .frame=${frame}
          .offline=${!run.isOnline}
          .world=${world.theme}
          .finale=${frame.view.stage === world.lastStage}
          .turbo=${frame.view.turboUntil > game.now()}
          .hint=${this.hint}
          @swap=${({ detail }: CustomEvent<Slide>) => run.swap(detail)}
          @pause=${() => game.show(loadPause)}
          @caught-up=${({ detail }: CustomEvent<RunView>) => (this.rested = detail)}
        >
          ${frame.view.challenge ? this.#contest?.standing(frame, this.rested) : this.#help()}
        </fusion-stage>
        ${result}
      </div>
      ${run.isReplaced ? this.#replaced() : nothing}`;
  }

  #help(): TemplateResult {
    const { game, frame } = this;
    const coach = html`<fusion-tutorial
      slot="coach"
      .game=${game}
      .me=${this.me}
      .frame=${frame}
      @point=${({ detail }: CustomEvent<Slide | null>) => (this.hint = detail ?? undefined)}
    ></fusion-tutorial>`;
    return html`<fusion-kit slot="kit" .game=${game} .frame=${frame}></fusion-kit>
      ${this.isCoached ? coach : nothing} ${this.#doubling()}`;
  }

  #doubling(): TemplateResult | typeof nothing {
    const { boss, idea, turn } = this.frame.view;
    // In a fight, advice lies where the chip does.
    if (boss && (this.me.tutorial.isDue || (idea && turn === 0))) return nothing;
    return html`<button
      slot="aside"
      class="doubling"
      aria-label="×2: ${this.#locale.t.doubling}"
      @click=${() => this.game.show(() => import('./doubling.ts'))}
    >
      <span>×2</span>
    </button>`;
  }

  #result(): TemplateResult | typeof nothing {
    const { game, frame, rested } = this;
    const { status, turn } = frame.view;
    // Giving up when out of moves is a new turn with nothing to watch, and keeps its dialog.
    const isWatched = rested?.turn === turn || rested?.status.type === 'out-of-moves';
    if (status.type === 'playing' || !isWatched || this.results === 'loading') return nothing;
    if (this.results === 'failed') return this.#failure();
    if (this.#contest) return this.#contest.result(frame);
    const { reward, rewardedAt } = this.me.tutorial;
    const gift = this.#wasTutorialUnpaid && rewardedAt !== null ? reward : undefined;
    return status.type === 'won'
      ? html`<fusion-victory .game=${game} .frame=${frame} .tutorialGift=${gift}></fusion-victory>`
      : html`<fusion-defeat .game=${game} .frame=${frame}></fusion-defeat>`;
  }

  #failure(): TemplateResult {
    const { t } = this.#locale;
    return html`<vira-dialog heading=${t.offline}>
      <p class="sentence" role="alert">${t.resultFailed}</p>
      <button
        class="button primary"
        part="button primary-button"
        data-focus
        @click=${this.#fetchResults}
      >
        ${t.retry}
      </button>
    </vira-dialog>`;
  }

  #replaced(): TemplateResult {
    const { t } = this.#locale;
    return html`<vira-dialog heading=${t.replaced}>
      <fusion-dragon class="portrait" element="air" level="2"></fusion-dragon>
      <p class="sentence">${t.replacedHint}</p>
      <button
        class="button primary"
        part="button primary-button"
        data-focus
        @click=${() => this.game.run.retry()}
      >
        ${t.playHere}
      </button>
    </vira-dialog>`;
  }

  /** The stage can be played without its coach, who is tried again when the player next changes. */
  #fetchCoach(): void {
    import('../tutorial/tutorial.ts').then(
      () => (this.isCoached = true),
      () => undefined,
    );
  }

  async #loadContest(): Promise<void> {
    const { Contest } = await import('../mirror/contest.ts');
    this.#contest ??= new Contest(this);
  }

  #fetchResults(): void {
    (this.frame.view.challenge ? this.#loadContest() : loadResults()).then(
      () => (this.results = 'ready'),
      () => (this.results = 'failed'),
    );
  }
}

define('fusion-play', FusionPlay);
