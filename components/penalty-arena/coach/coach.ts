import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { DIRECTIONS, type Card, type Hand } from '../../../party/arena/rules/cards.ts';
import {
  CAUSES,
  costliest,
  percent,
  sharesOf,
  totalPoints,
} from '../../../party/arena/rules/coach/points.ts';
import { review, type ReviewedKick } from '../../../party/arena/rules/coach/review.ts';
import type { Mix } from '../../../party/arena/rules/solver/matrix.ts';
import { MOST_KICKS_EACH, rivalOf } from '../../../party/arena/rules/solver/solver.ts';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import { AccountScreen } from '../../account/screen.ts';
import { define } from '../../core/define.ts';
import { icon, ICONS } from '../../core/icons.ts';
import { excerpt, Locale } from '../../core/locale.ts';
import { verdict } from '../match/commentary.ts';
import { cardOf, seatOf } from '../match/standpoint.ts';
import { STRINGS } from '../strings.ts';
import { advice, headline, signed } from './advice.ts';
import { chart, chartTable } from './chart.ts';
import { styles } from './coach.styles.ts';
import { COACH_STRINGS } from './strings.ts';

const FORWARD = 'M9 5l7 7-7 7';

/** A finished match, reviewed. It asks the server nothing: the view holds every card played. */
export default class ArenaCoach extends AccountScreen {
  static override styles = [AccountScreen.styles, styles];

  readonly heading = excerpt(COACH_STRINGS, (t) => t.heading);

  @property({ attribute: false }) view!: MatchView;
  @state() private selected = 0;

  #kicks: ReviewedKick[] | null = null;
  readonly #locale = new Locale(this, COACH_STRINGS);
  readonly #arena = new Locale(this, STRINGS);

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('view')) return;
    this.#kicks = review(this.view, seatOf(this.view, 'you'));
    this.selected = (costliest(this.#kicks ?? [])?.reveal.turn ?? 1) - 1;
  }

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    const kicks = this.#kicks;
    const kick = kicks?.[this.selected];
    if (!kick)
      return html`<p class="card centred">${kicks ? t.empty : t.tooLong(MOST_KICKS_EACH)}</p>`;

    const endedEarly = this.view.turn > this.view.history.length;
    return html`
      <h3 class="centred">${headline(t, kicks)}</h3>
      <figure>
        <figcaption>${t.chart}</figcaption>
        ${chart(t, kicks, this.selected, (index) => (this.selected = index))} ${this.#totals(kicks)}
      </figure>
      ${endedEarly ? html`<small class="centred">${t.endedEarly}</small>` : nothing}
      ${this.#kick(kick, kicks.length)}
      <div>
        <details>
          <summary>${t.allKicks}</summary>
          ${chartTable(t, kicks)}
        </details>
        <details>
          <summary>${t.howItWorks}</summary>
          <ul>
            ${t.notes.map((note) => html`<li>${note}</li>`)}
          </ul>
        </details>
      </div>
    `;
  }

  #totals(kicks: readonly ReviewedKick[]): TemplateResult {
    const { t } = this.#locale;
    const points = totalPoints(kicks);
    const causes = CAUSES.filter((cause) => cause !== 'vip' || kicks.some(({ grade }) => !grade));
    return html`<ul class="totals" aria-label=${t.totals}>
      ${causes.map(
        (cause) =>
          html`<li class=${cause}>
            <span class="figure">${signed(points[cause])}</span><small>${t.causes[cause]}</small>
          </li>`,
      )}
    </ul>`;
  }

  #kick(kick: ReviewedKick, count: number): TemplateResult {
    const { t } = this.#locale;
    const { view } = this;
    const { reveal, grade } = kick;
    const arena = this.#arena.t;
    const mine = cardOf(reveal, seatOf(view, 'you'));
    const theirs = cardOf(reveal, seatOf(view, 'opponent'));
    const rivalHand = kick.position[rivalOf(kick.role)];
    const stepper = (label: string, path: string, by: number): TemplateResult =>
      html`<button
        class="button round"
        part="button"
        aria-label=${label}
        ?disabled=${count === 1}
        @click=${() => (this.selected = (this.selected + by + count) % count)}
      >
        ${icon(path)}
      </button>`;

    return html`<section class="card kick">
      ${stepper(t.previous, ICONS.back, -1)} ${stepper(t.next, FORWARD, 1)}
      <div class="story" aria-live="polite" aria-atomic="true">
        <header class="centred">
          <h3>${t.kick(reveal.turn)}</h3>
          <small>${t.swing(percent(kick.before), percent(kick.after))}</small>
        </header>
        <div class="duel">
          <small aria-hidden="true">${arena.you}</small>
          <arena-card mini .card=${mine}></arena-card>
          <p class="centred">
            <span class="visually-hidden">${t.played(arena.cards[mine], arena.cards[theirs])}</span>
            ${verdict(arena, view, reveal)}
          </p>
          <arena-card mini .card=${theirs}></arena-card>
          <small aria-hidden="true">${arena.opponent}</small>
        </div>
        <p class="advice centred">${advice(t, kick)}</p>
        ${grade?.choice === 'open' ? this.#mix(grade.bestMix, mine, rivalHand) : nothing}
      </div>
    </section>`;
  }

  #mix(mix: Mix, played: Card, rivalHand: Hand): TemplateResult {
    const { t } = this.#locale;
    const shares = sharesOf(mix);
    return html`
      <small class="centred">${shares.includes(100) ? t.bestCard : t.bestMix}:</small>
      <ul class="mix">
        ${DIRECTIONS.map(
          (card, i) =>
            html`<li
              class=${card === played ? 'played' : ''}
              .style=${`--share:${shares[i] ?? 0}%`}
            >
              <small>${this.#arena.t.cards[card]}</small>
              <span class="figure">${shares[i]}%</span>
              <small>${t.rivalHeld(rivalHand[card])}</small>
              ${card === played ? html`<b>${t.yours}</b>` : nothing}
            </li>`,
        )}
      </ul>
    `;
  }
}

define('arena-coach', ArenaCoach);
