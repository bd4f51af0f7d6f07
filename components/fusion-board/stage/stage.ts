import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Booster } from '../../../party/fusion/rules/intent.ts';
import type { Step } from '../../../party/fusion/rules/step.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { fire } from '../../core/events.ts';
import { moveFocus } from '../../core/focus.ts';
import { icon } from '../../core/icons.ts';
import { Locale } from '../../core/locale.ts';
import '../../core/mute-button.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import { boosterGradients } from '../art/boosters.ts';
import type { Mood } from '../art/dragon/face.ts';
import { definitions } from '../art/drawing.ts';
import { pieceGradients } from '../art/pieces.ts';
import { lake, vista } from '../art/volcano.ts';
import { guardian } from '../dragon/guardian.ts';
import '../grid/grid.ts';
import type { FusionGrid } from '../grid/grid.ts';
import type { Picture } from '../motion/playback.ts';
import { panelStyles, sceneryStyles } from '../panels.styles.ts';
import type { RunFrame } from '../run-controller.ts';
import { strings } from '../strings.ts';
import { hudStyles } from './hud.styles.ts';
import { counters, kit, spokenCounters } from './hud.ts';
import { stageStyles } from './stage.styles.ts';

const PAUSE_ICON = 'M7 5v14h2V5ZM15 5v14h2V5Z';

function isWorthACheer(step: Step): boolean {
  if (step.type !== 'clear') return step.type === 'rescue' || step.type === 'bonus';
  return step.wave > 1 || step.blasts.length > 0 || step.matches.some(({ fusion }) => fusion);
}

/**
 * One run's screen: counters, dragon, board and boosters. Make a new one for each run.
 *
 * @fires swap - A `Slide`. A new `frame` must follow, even if the room refuses it.
 * @fires boost - A `Booster` that can be used now.
 * @fires pause
 * @fires caught-up - The picture is at rest on this `RunView`.
 */
export class FusionStage extends LitElement {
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

  @state() private picture?: Picture;
  /** Why a booster did nothing. A new object shows it afresh. */
  @state() private note?: { text: string };

  @query('fusion-grid') private grid!: FusionGrid;

  readonly #locale = new Locale(this, strings);
  readonly #counterOf = (goal: number): Element | undefined =>
    this.renderRoot.querySelectorAll('.goal > .icon')[goal];
  #mood: Mood = 'calm';

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('frame')) this.note = undefined;
  }

  protected override firstUpdated(): void {
    void this.grid.updateComplete.then(() => moveFocus(this.grid));
  }

  protected override render(): TemplateResult {
    const { view } = this.frame;
    const shown = this.picture?.view ?? view;
    const words = this.#locale;
    const { note } = this;
    return html`${definitions([pieceGradients, boosterGradients])}
      <div class="stage" .style=${`--rows: ${view.board.rows}; --columns: ${view.board.columns}`}>
        ${vista}${lake}
        <h2 class="visually-hidden">${words.t.stage(view.stage)}</h2>
        <p class="visually-hidden" role="status">${spokenCounters(view, words)}</p>
        <div class="perch">${guardian(view.stage, this.#mood)}</div>
        ${counters(shown, words)}
        <fusion-grid
          .frame=${this.frame}
          .nextDrops=${shown.nextDrops}
          .offline=${this.offline}
          .counterOf=${this.#counterOf}
          @swap=${({ detail }: CustomEvent) => fire(this, 'swap', detail)}
          @picture=${this.#onPicture}
          @pointerdown=${() => (this.note = undefined)}
        ></fusion-grid>
        ${kit(view, words, (booster) => this.#use(booster))}
        <div class="notes" role="status">
          ${note ? keyed(note, html`<p class="note plaque sentence">${note.text}</p>`) : nothing}
        </div>
        <vira-mute class="mute"></vira-mute>
        <button
          class="button round pause"
          aria-label=${words.t.pause}
          @click=${() => fire(this, 'pause')}
        >
          ${icon(PAUSE_ICON)}
        </button>
      </div>`;
  }

  #onPicture({ detail: picture }: CustomEvent<Picture>): void {
    const { view, step } = picture;
    this.picture = picture;
    if (step) {
      if (isWorthACheer(step)) this.#mood = 'happy';
      return;
    }
    const { type } = view.status;
    this.#mood = type === 'playing' ? 'calm' : type === 'won' ? 'happy' : 'sad';
    fire(this, 'caught-up', view);
  }

  #use(booster: Booster): void {
    const { t } = this.#locale;
    const { boosters, reviveMoves, status } = this.frame.view;
    if (boosters[booster] === 0) this.note = { text: t.spent(t.boosters[booster]) };
    else if (status.type === (booster === 'revive' ? 'out-of-moves' : 'playing'))
      fire(this, 'boost', booster);
    else if (status.type === 'playing') this.note = { text: t.reviveLater(reviveMoves) };
  }
}

define('fusion-stage', FusionStage);
