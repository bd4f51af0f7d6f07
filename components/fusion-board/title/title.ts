import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import type { StageSummary } from '../../../party/fusion/protocol.ts';
import { ELEMENTS } from '../../../party/fusion/rules/piece.ts';
import { goalsOf } from '../../../party/fusion/rules/stage.ts';
import { STAGES } from '../../../party/fusion/rules/stages/index.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { fire } from '../../core/events.ts';
import { moveFocus } from '../../core/focus.ts';
import { icon as lineIcon } from '../../core/icons.ts';
import { Locale } from '../../core/locale.ts';
import '../../core/mute-button.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import { definitions, icon } from '../art/drawing.ts';
import { gemArt } from '../art/gems.ts';
import { pieceGradients } from '../art/pieces.ts';
import { lockArt } from '../art/props.ts';
import { lake, vista } from '../art/volcano.ts';
import { guardian } from '../dragon/guardian.ts';
import { describeGoals, goalCounters, starRating } from '../goals.ts';
import { panelStyles, sceneryStyles } from '../panels.styles.ts';
import { strings } from '../strings.ts';
import { titleStyles } from './title.styles.ts';

/** What a visitor sees before the server has been asked anything. */
const FRESH_CAMPAIGN: readonly StageSummary[] = STAGES.map((stage) => ({
  id: stage.id,
  locked: stage.id > 1,
  stars: 0,
  bestScore: 0,
  moves: stage.moves,
  goals: goalsOf(stage),
}));

/**
 * The first screen, which offers the furthest open stage and lets the player look at the others.
 *
 * @slot - The balance, in the top corner.
 * @fires start - The id of a stage that is open.
 */
export class FusionTitle extends LitElement {
  static override styles = [baseStyles, buttonStyles, panelStyles, sceneryStyles, titleStyles];

  @property({ attribute: false }) stages?: readonly StageSummary[];
  @property({ type: Boolean }) starting = false;

  @state() private chosen?: number;

  @query('.play') private playButton?: HTMLElement;

  readonly #locale = new Locale(this, strings);

  protected override firstUpdated(): void {
    moveFocus(this.playButton);
  }

  protected override render(): TemplateResult | typeof nothing {
    const { t } = this.#locale;
    const stages = this.stages ?? FRESH_CAMPAIGN;
    const stage =
      stages.find(({ id }) => id === this.chosen) ?? stages.findLast(({ locked }) => !locked);
    if (!stage) return nothing;
    return html`${definitions(pieceGradients)}
      <div class="title">
        ${vista}${lake}
        <div class="shelf"></div>
        <slot></slot>
        <header>
          <div class="gems">${ELEMENTS.map((element) => icon(gemArt(element)))}</div>
          <h2 lang="en"><span>Dragon</span> <span>Fusion</span></h2>
          <p class="sentence">${t.tagline}</p>
        </header>
        <div class="cast">
          <fusion-dragon class="baby" element="light" level="1"></fusion-dragon>
          <fusion-dragon class="cub" element="water" level="2"></fusion-dragon>
          ${guardian(stage.id, this.starting ? 'happy' : 'calm')}
        </div>
        <div class="picker">
          ${this.#arrow(t.previousStage, 'M15 5l-7 7 7 7', stages[stage.id - 2])}
          ${this.#card(stage)} ${this.#arrow(t.followingStage, 'M9 5l7 7-7 7', stages[stage.id])}
        </div>
        <button
          class="button primary play"
          aria-busy=${this.starting}
          ?disabled=${stage.locked}
          @click=${() => fire(this, 'start', stage.id)}
        >
          ${t.play}
        </button>
        <vira-mute></vira-mute>
      </div>`;
  }

  #arrow(label: string, path: string, to: StageSummary | undefined): TemplateResult {
    return html`<button
      class="button round"
      aria-label=${label}
      ?disabled=${!to}
      @click=${() => (this.chosen = to?.id)}
    >
      ${lineIcon(path)}
    </button>`;
  }

  #card({ id, locked, stars, bestScore, moves, goals }: StageSummary): TemplateResult {
    const words = this.#locale;
    const { t } = words;
    const best = html`<span class="best">${t.best} ${words.number(bestScore)}</span>`;
    return html`<div class="plaque card" aria-live="polite" aria-atomic="true">
      <h3 class="tag">${t.stage(id)}</h3>
      <div class="record">
        ${locked ? icon(lockArt) : starRating(stars, words)}${bestScore > 0 ? best : nothing}
      </div>
      ${goalCounters(goals, words)}
      <p class="sentence">
        ${locked ? t.locked(id - 1) : t.within(describeGoals(goals, words), moves)}
      </p>
    </div>`;
  }
}

define('fusion-title', FusionTitle);
