import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { BracketView, Contender } from '../../../party/fusion/rules/bracket/view.ts';
import type { RunView } from '../../../party/fusion/rules/view.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { Locale } from '../../core/locale.ts';
import type { Game } from '../game.ts';
import { panelStyles } from '../panels.styles.ts';
import type { RunFrame } from '../run-controller.ts';
import { gapBar, gapStyles, gapWords } from './gap.ts';
import { nameStyles, racerName } from './name.ts';
import { scoreAfter, splitsOf, type Split } from './pace.ts';
import { raceStyles } from './race.styles.ts';
import { strings } from './strings.ts';

const ghostMark = html`<svg viewBox="0 0 24 24" aria-hidden="true">
  <path
    fill="currentColor"
    fill-rule="evenodd"
    d="M3 23V10a9 9 0 0 1 18 0v13l-4.5-3-4.5 3-4.5-3ZM7 9v4h3V9ZM14 9v4h3V9Z"
  />
</svg>`;

/** As many as the tallest layout shows. */
const SPLITS_SHOWN = 8;

/**
 * The race against a ghost, beside the board. It sets the run's score against the ghost's after as
 * many moves, and adds up nothing itself. Make a new one for each run.
 */
export class GhostRace extends InnerElement {
  static override styles = [baseStyles, panelStyles, gapStyles, nameStyles, raceStyles];

  @property({ attribute: false }) game!: Pick<Game, 'track'>;
  @property({ attribute: false }) frame!: RunFrame;
  /** The view that the board last came to rest on. Nothing here is drawn during a cascade. */
  @property({ attribute: false }) rested?: RunView;
  /** The ghost is kept from the first that has one, so the race outlasts the bracket's socket. */
  @property({ attribute: false }) bracket?: BracketView;

  readonly #locale = new Locale(this, strings);
  #ghost?: Contender;
  #toldMove?: number;

  get #view(): RunView {
    return this.rested ?? this.frame.view;
  }

  protected override shouldUpdate(changed: PropertyValues): boolean {
    return !this.#ghost || changed.size === 0 || changed.has('rested');
  }

  protected override willUpdate(): void {
    this.#ghost ??= this.bracket?.rival ?? undefined;
  }

  protected override updated(): void {
    const [ghost, move] = [this.#ghost, this.#view.scores.length];
    if (!ghost || move === this.#toldMove) return;
    if (this.#toldMove === undefined) this.game.track('ghost_view', { isBot: ghost.isBot });
    else this.game.track('ghost_delta_update', { move, delta: this.#deltaTo(ghost) });
    this.#toldMove = move;
  }

  protected override render(): TemplateResult {
    const [words, ghost, { scores }] = [this.#locale, this.#ghost, this.#view];
    const { t } = words;
    if (!ghost) return html`<p class="race waking" role="status">${t.waking}</p>`;
    const splits = splitsOf(scores, ghost.scores).slice(0, SPLITS_SHOWN);
    const [delta, [last]] = [this.#deltaTo(ghost), splits];
    const points = (value: number): string => words.number(value);
    return html`<section class="race" aria-label=${t.gap}>
      <span class="tag">${ghostMark}${t.ghost}</span>
      <div class="rival">
        ${racerName(ghost, t)} <b>${words.number(scoreAfter(ghost.scores, scores.length))}</b>
      </div>
      ${gapBar(delta, words)}
      ${last ? this.#table(splits) : html`<p class="sentence">${t.yourMove}</p>`}
      <p class="visually-hidden" role="status">
        ${last && t.told(last.move, points(last.yours), points(last.theirs), gapWords(delta, words))}
      </p>
    </section>`;
  }

  #table(splits: Split[]): TemplateResult {
    const words = this.#locale;
    const { t } = words;
    const cell = (points: number, other: number): TemplateResult =>
      html`<td class=${points > other ? 'best' : ''}>${`+${words.number(points)}`}</td>`;
    const row = ({ move, yours, theirs }: Split): TemplateResult =>
      html`<tr>
        <th scope="row">${move}</th>
        ${cell(yours, theirs)} ${cell(theirs, yours)}
      </tr>`;
    return html`<table aria-label=${t.splits}>
      <thead>
        <tr>
          ${[t.move, t.you, t.ghost].map((name) => html`<th scope="col">${name}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${splits.map(row)}
      </tbody>
    </table>`;
  }

  #deltaTo(ghost: Contender): number {
    const { score, scores } = this.#view;
    return score - scoreAfter(ghost.scores, scores.length);
  }
}

define('fusion-ghost-race', GhostRace);
