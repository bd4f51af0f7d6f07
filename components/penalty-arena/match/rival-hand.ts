import { css, html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { DIRECTIONS, type Direction, type Hand } from '../../../party/arena/rules/cards.ts';
import { ArenaPart, partStyles } from '../part.ts';

/** A larger deck still fits: the count says the rest. */
const MOST_SHOWN = 4;

/** The opponent's remaining cards, face up: anyone could count them from the log. */
export class ArenaRivalHand extends ArenaPart {
  static override styles = [
    partStyles,
    css`
      ul,
      li {
        display: flex;
        align-items: center;
        justify-content: center;
      }
      ul {
        gap: 0.5em;
      }
      li {
        padding-left: 1.05em;
      }
      arena-card {
        width: 1.5em;
        margin-left: -1.05em;
        rotate: -4deg;
      }
      .empty arena-card {
        opacity: 0.3;
      }
      b {
        z-index: 1;
        width: 1.3em;
        margin: 0.8em 0 0 -0.35em;
        border: 1.5px solid #fff;
        border-radius: 50%;
        background: var(--night);
        color: #fff;
        font: 0.95em / calc(1.3em - 3px) var(--_font-display);
        text-align: center;
      }
    `,
  ];

  @property({ attribute: false }) hand: Hand = { left: 0, center: 0, right: 0 };
  @property() label = '';

  protected override render(): TemplateResult {
    return html`<ul aria-label=${this.label}>
      ${DIRECTIONS.map((card) => this.#fan(card))}
    </ul>`;
  }

  #fan(card: Direction): TemplateResult {
    const count = this.hand[card];
    const length = Math.min(MOST_SHOWN, Math.max(1, count));
    return html`
      <li class=${count ? '' : 'empty'}>
        ${Array.from({ length }, () => html`<arena-card mini .card=${card}></arena-card>`)}
        <b aria-hidden="true">${count}</b>
        <span class="visually-hidden">${this.text.cards[card]}: ${this.text.cardsLeft(count)}</span>
      </li>
    `;
  }
}
