import { ContextConsumer } from '@lit/context';
import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { isDirection, type Card } from '../../party/arena/rules/cards.ts';
import { VIP_EMBLEMS } from '../core/art/emblems.ts';
import { arrow, CARD_PICTURE, cardBack, directionPicture, vipPicture } from './art/card-art.ts';
import { looksContext } from './art/looks.ts';
import type { Team } from './art/palette.ts';
import { styles } from './card.styles.ts';
import { ArenaPart, partStyles } from './part.ts';
import { SIDES } from './pitch/shot.ts';

/** A card, as wide as it is told to be. It turns over when `card` is set. */
export class ArenaCard extends ArenaPart {
  static override styles = [partStyles, styles];

  /** What is on its face; without one it lies face down. */
  @property() card: Card | undefined;
  /** Whose colours are on its back. */
  @property() team: Team = 'you';
  /** Too small for words: only the arrow or the emblem. */
  @property({ type: Boolean }) mini = false;

  readonly #looks = new ContextConsumer(this, { context: looksContext, subscribe: true });

  protected override render(): TemplateResult {
    const { card } = this;
    if (this.mini) return html`<div class="mini ${card}">${card && this.#sign(card)}</div>`;
    const back = this.#looks.value?.[this.team]?.['card-back'];
    return html`
      <div class="turner ${card ? 'up' : ''}" aria-hidden="true">
        ${guard([card, this.text], () => (card ? this.#face(card) : nothing))}
        <div class="side back ${this.team}">
          <div class="print">
            <svg viewBox="-31 -45 62 90">${guard([back], () => cardBack(back))}</svg>
          </div>
        </div>
      </div>
    `;
  }

  #sign(card: Card): TemplateResult {
    return isDirection(card)
      ? html`<svg viewBox="${SIDES[card] * 8 - 21} -25 42 48">${arrow(SIDES[card])}</svg>`
      : html`<svg viewBox="-24 -24 48 48">${VIP_EMBLEMS[card]()}</svg>`;
  }

  #face(card: Card): TemplateResult {
    const picture = isDirection(card)
      ? directionPicture(SIDES[card])
      : vipPicture(VIP_EMBLEMS[card]());
    return html`
      <div class="side ${card} ${isDirection(card) ? '' : 'vip'}">
        <div class="print">
          <svg class="picture" viewBox=${CARD_PICTURE}>${picture}</svg>
          <span>${this.text.cards[card]}</span>
        </div>
      </div>
    `;
  }
}
