import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Reveal } from '../../../party/arena/rules/events.ts';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import { fire } from '../../core/events.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import type { Team } from '../art/palette.ts';
import { ArenaPart, partStyles } from '../part.ts';
import { cardsPlayed, nameOf, verdict } from './commentary.ts';
import { styles } from './log.styles.ts';
import { cardOf, seatOf, wentYourWay } from './standpoint.ts';

/**
 * Every kick so far, newest first, with your card on the left and the opponent's on the right.
 *
 * @fires ask-to-share
 * @fires ask-to-resign
 */
export class ArenaLog extends ArenaPart {
  static override styles = [partStyles, buttonStyles, styles];

  @property({ attribute: false }) view: MatchView | undefined;
  @property({ type: Boolean }) shareable = false;

  protected override render(): TemplateResult {
    const { view, text } = this;
    const isPlaying = Boolean(view?.you && !view.outcome);
    return html`
      ${view?.history.length ? this.#list(view) : html`<p class="empty">${text.emptyLog}</p>`}
      <div class="actions">
        <button
          class="button"
          part="button"
          ?hidden=${!isPlaying || !this.shareable}
          @click=${() => fire(this, 'ask-to-share')}
        >
          ${text.share}
        </button>
        <button
          class="button resign"
          part="button"
          ?hidden=${!isPlaying}
          @click=${() => fire(this, 'ask-to-resign')}
        >
          ${text.resign}
        </button>
      </div>
    `;
  }

  #list(view: MatchView): TemplateResult {
    const { text } = this;
    return html`
      <div class="names" aria-hidden="true">
        <span>${nameOf(text, view, 'you')}</span><span>${nameOf(text, view, 'opponent')}</span>
      </div>
      <ol reversed tabindex="0" aria-label=${text.log}>
        ${repeat(
          [...view.history].reverse(),
          ({ turn }) => turn,
          (reveal) => this.#line(view, reveal),
        )}
      </ol>
    `;
  }

  #line(view: MatchView, reveal: Reveal): TemplateResult {
    const { text } = this;
    const card = (team: Team): TemplateResult =>
      html`<arena-card mini .card=${cardOf(reveal, seatOf(view, team))}></arena-card>`;
    const notes = [
      reveal.nightVision && text.cards['night-vision'],
      (reveal.auto.kick || reveal.auto.defence) && text.automatic,
    ].filter(Boolean);
    return html`
      <li class=${wentYourWay(view, reveal) ? 'good' : 'bad'}>
        ${card('you')}
        <p>
          <span class="visually-hidden">${cardsPlayed(text, reveal)}</span>
          <b>${reveal.turn}.</b> ${verdict(text, view, reveal)}
          ${notes.length ? html`<small aria-hidden="true">${notes.join(' · ')}</small>` : nothing}
        </p>
        ${card('opponent')}
      </li>
    `;
  }
}
