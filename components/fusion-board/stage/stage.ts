import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Slide } from '../../../party/fusion/rules/board.ts';
import type { Step } from '../../../party/fusion/rules/step.ts';
import type { RunView } from '../../../party/fusion/rules/view.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { fire } from '../../core/events.ts';
import { moveFocus } from '../../core/focus.ts';
import { icon } from '../../core/icons.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { Locale } from '../../core/locale.ts';
import '../../core/mute-button.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import type { Mood } from '../art/dragon/face.ts';
import { definitions } from '../art/drawing.ts';
import { pieceGradients } from '../art/pieces.ts';
import { sceneryOf, type WorldName } from '../art/worlds/index.ts';
import { guardian } from '../dragon/guardian.ts';
import '../grid/grid.ts';
import type { FusionGrid } from '../grid/grid.ts';
import type { Picture } from '../motion/playback.ts';
import { panelStyles, sceneryStyles } from '../panels.styles.ts';
import type { RunFrame } from '../run-controller.ts';
import type { FusionBossPanel } from './boss-panel.ts';
import { hudStyles } from './hud.styles.ts';
import { counters } from './hud.ts';
import { narrate } from './narration.ts';
import { stageStyles } from './stage.styles.ts';
import { strings } from './strings.ts';

const PAUSE_ICON = 'M7 5v14h2V5ZM15 5v14h2V5Z';

function isWorthACheer(step: Step): boolean {
  if (step.type !== 'clear') return ['rescue', 'power', 'bonus'].includes(step.type);
  return step.wave > 1 || step.blasts.length > 0 || step.matches.some(({ fusion }) => fusion);
}

/**
 * One run's screen: scenery, counters, dragon, boss and board. Make a new one for each run.
 *
 * @slot kit - The boosters.
 * @slot coach - Advice, over the scene. It takes the place of the note on the stage's new idea.
 * @slot aside - A small chip at the dragon's feet.
 * @fires swap - A `Slide`. A new `frame` must follow, even if the room refuses it.
 * @fires pause
 * @fires caught-up - The picture is at rest on this `RunView`.
 */
export class FusionStage extends InnerElement {
  static override styles = [
    baseStyles,
    buttonStyles,
    panelStyles,
    sceneryStyles,
    stageStyles,
    hudStyles,
  ];

  @property({ attribute: false }) frame!: RunFrame;
  @property({ type: Boolean }) offline = false;
  @property() world: WorldName = 'volcano';
  /** Whether this is its world's last stage, whose boss is the great one. */
  @property({ type: Boolean }) finale = false;
  /** Whether a Turbo is running. Only the server's clock can tell. */
  @property({ type: Boolean }) turbo = false;
  /** A swap to point at, when the run has no hint of its own. */
  @property({ attribute: false }) hint?: Slide;

  @state() private picture?: Picture;

  @query('fusion-grid') private grid!: FusionGrid;
  @query('fusion-boss-panel') private bossPanel?: FusionBossPanel;

  readonly #locale = new Locale(this, strings);
  readonly #counterOf = (goal: number): Element | undefined =>
    this.renderRoot.querySelectorAll('.goal > .icon')[goal];
  readonly #bossOf = (): Element | undefined => this.bossPanel?.figure;
  /** Where there is no room for the dragon, its plate stands for it. */
  readonly #companionOf = (): Element | undefined =>
    this.frame.view.companion
      ? [...this.renderRoot.querySelectorAll('.guardian, fusion-companion')].find(
          ({ clientWidth }) => clientWidth > 0,
        )
      : undefined;
  #mood: Mood = 'calm';

  /** Few stages need every part, and any can be played without them if they fail to come. */
  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('frame')) return;
    const { boss, companion, idea, turn } = this.frame.view;
    if (boss) import('./boss-panel.ts').catch(() => undefined);
    if (companion) import('./companion.ts').catch(() => undefined);
    if (idea && turn === 0) import('./idea-note.ts').catch(() => undefined);
  }

  protected override firstUpdated(): void {
    void this.grid.updateComplete.then(() => moveFocus(this.grid));
  }

  /** This runs at every step of a cascade, so all but the counters is guarded. */
  protected override render(): TemplateResult {
    const { frame, world } = this;
    const { stage, board, boss, challenge, companion, hint, idea, turn } = frame.view;
    const shown = this.picture?.view ?? frame.view;
    const words = this.#locale;
    const note =
      idea && turn === 0 ? html`<fusion-idea-note .idea=${idea}></fusion-idea-note>` : nothing;
    return html`${guard([], () => definitions(pieceGradients))}
      <div
        class="stage ${boss ? 'fight' : ''} ${this.picture?.step ? 'busy' : ''}"
        .style=${`--rows: ${board.rows}; --columns: ${board.columns}`}
      >
        ${guard([world], () => sceneryOf(world))}
        <h2 class="visually-hidden">${challenge ? words.t.challenge : words.t.stage(stage)}</h2>
        <p class="visually-hidden" role="status">
          ${guard([frame, words.t], () => narrate(frame, words))}
        </p>
        ${this.#boss(shown)}
        <div class="perch ${companion ? 'own' : ''}">
          ${guardian(stage, this.#mood, companion?.creature)}
          <div class="aside"><slot name="aside"></slot>${this.#plate(shown)}</div>
        </div>
        ${counters(shown, words)}
        <div class="coach"><slot name="coach">${note}</slot></div>
        <fusion-grid
          .frame=${frame}
          .offline=${this.offline}
          .turbo=${this.turbo}
          .hint=${hint ?? this.hint}
          .counterOf=${this.#counterOf}
          .bossOf=${this.#bossOf}
          .companionOf=${this.#companionOf}
          @swap=${this.#onSwap}
          @picture=${this.#onPicture}
        ></fusion-grid>
        <div class="kit"><slot name="kit"></slot></div>
        <vira-mute class="mute"></vira-mute>
        <button
          class="button round pause"
          part="button"
          aria-label=${words.t.pause}
          @click=${this.#onPause}
        >
          ${guard([], () => icon(PAUSE_ICON))}
        </button>
      </div>`;
  }

  #plate({ companion }: RunView): TemplateResult | typeof nothing {
    return companion
      ? html`<fusion-companion .companion=${companion}></fusion-companion>`
      : nothing;
  }

  #boss({ boss, goals }: RunView): TemplateResult | typeof nothing {
    if (!boss) return nothing;
    return html`<div class="perch">
      <fusion-boss-panel
        aria-hidden="true"
        .fight=${boss}
        .damage=${goals.find(({ type }) => type === 'boss')?.done ?? 0}
        .step=${this.picture?.step}
        .great=${this.finale}
      ></fusion-boss-panel>
    </div>`;
  }

  #onSwap({ detail }: CustomEvent<Slide>): void {
    fire(this, 'swap', detail);
  }

  #onPause(): void {
    fire(this, 'pause');
  }

  #onPicture({ detail: picture }: CustomEvent<Picture>): void {
    const { view, step } = picture;
    this.picture = picture;
    if (step) return;
    // The dragon cheers afterwards, since redrawing it would cost the cascade several frames.
    const { type } = view.status;
    const isGlad =
      type === 'won' ||
      type === 'finished' ||
      (type === 'playing' && this.frame.steps.some(isWorthACheer));
    this.#mood = isGlad ? 'happy' : type === 'playing' ? 'calm' : 'sad';
    fire(this, 'caught-up', view);
  }
}

define('fusion-stage', FusionStage);
