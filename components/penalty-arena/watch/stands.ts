import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Outcome } from '../../../party/arena/rules/events.ts';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import { define } from '../../core/define.ts';
import { fire } from '../../core/events.ts';
import { icon } from '../../core/icons.ts';
import { Locale } from '../../core/locale.ts';
import { nameOf, type Ending } from '../match/commentary.ts';
import { MatchScreen, type Stance } from '../match/screen.ts';
import { seatOf, teamOf } from '../match/standpoint.ts';
import '../proof/badge.ts';
import type { Finding } from '../proof/finding.ts';
import type { Reel } from './reel.ts';
import './share.ts';
import { styles } from './stands.styles.ts';
import { STRINGS } from './strings.ts';

const ICONS = {
  home: 'M3 11l9-8 9 8M6 10v10h12V10',
  previous: 'M6 5v14M19 6l-8 6 8 6Z',
  next: 'M18 5v14M5 6l8 6-8 6Z',
  play: 'M7 4l13 8-13 8ZM9 9v6l5-3Z',
  pause: 'M7 5v14h1V5ZM16 5v14h1V5Z',
};

/**
 * The match screen as a spectator has it: both hands, and a replay's controls.
 *
 * @fires go-home
 */
export class ArenaStands extends MatchScreen {
  static override styles = [...MatchScreen.styles, styles];

  /** Absent while the match is live. */
  @property({ attribute: false }) reel: Reel | undefined;
  @property({ type: Boolean }) playing = false;
  @property({ attribute: false }) finding: Finding | undefined;

  readonly #locale = new Locale(this, STRINGS);

  protected readonly stance: Stance = {};

  protected override ending(view: MatchView, outcome: Outcome): Ending {
    const { t } = this.#locale;
    const told = super.ending(view, outcome);
    const isPlayedDraw = told.kind === 'draw' && !outcome.revision;
    if (outcome.winner === null) return isPlayedDraw ? { ...told, reason: t.draw } : told;
    const winner = nameOf(this.text, view, teamOf(view, outcome.winner)).toLowerCase();
    return { kind: 'won', headline: t.over, reason: t.wins[outcome.reason](winner) };
  }

  protected renderDesk(view: MatchView, isOver: boolean): TemplateResult {
    const { text, finding, link, reel } = this;
    const { reveal, hasArrived } = this.kick;
    const live = html`<p class="live">
      ${view.outcome ? this.#locale.t.over : this.#locale.t.live}
    </p>`;
    return html`
      ${
        isOver && view.outcome
          ? html`<h2 class="reason">${this.ending(view, view.outcome).reason}</h2>`
          : html`<arena-prompt
              .view=${view}
              .reveal=${reveal}
              .decided=${hasArrived}
            ></arena-prompt>`
      }
      <div class="deck">
        ${this.#hand(view)} ${this.renderRow(reel ? this.#controls(reel) : live)}
      </div>
      <div class="row ways">
        <button
          class="button round"
          part="button"
          aria-label=${text.home}
          @click=${() => fire(this, 'go-home')}
        >
          ${icon(ICONS.home)}
        </button>
        ${finding ? html`<arena-badge .finding=${finding} .matchId=${this.matchId} @check-again=${() => fire(this, 'check-again')}></arena-badge>` : nothing}
        ${link ? html`<arena-share-button .link=${link}></arena-share-button>` : nothing}
      </div>
    `;
  }

  #hand(view: MatchView): TemplateResult {
    const { before, hasArrived } = this.kick;
    const { hand } = (before && !hasArrived ? before : view).players[seatOf(view, 'you')];
    const label = this.text.handOf(nameOf(this.text, view, 'you'));
    return html`<section class="home panel">
      <h2>${label}</h2>
      <arena-rival-hand .hand=${hand} .label=${label}></arena-rival-hand>
    </section>`;
  }

  /** A button at its limit stays focusable, or the keyboard would lose its place. */
  #controls(reel: Reel): TemplateResult {
    const control = (
      name: 'previous' | 'next' | 'play' | 'pause',
      press: () => void,
      isSpent = false,
    ): TemplateResult =>
      html`<button
        class="button round ${name}"
        part="button"
        aria-label=${this.#locale.t[name]}
        aria-disabled=${isSpent}
        @click=${press}
      >
        ${icon(ICONS[name])}
      </button>`;
    return html`
      ${control('previous', () => reel.step(-1), reel.isAtStart)}
      ${this.playing ? control('pause', () => reel.pause()) : control('play', () => reel.play())}
      ${control('next', () => reel.step(1), reel.isAtEnd)}
    `;
  }
}

define('arena-stands', ArenaStands);
