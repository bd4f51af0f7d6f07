import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { VIP_CARDS, type Card, type VipCard } from '../../../party/arena/rules/cards.ts';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import { coin } from '../../account/coin.ts';
import { VIP_COLOURS, VIP_EMBLEMS } from '../../core/art/emblems.ts';
import { fire } from '../../core/events.ts';
import { currencyName } from '../../core/wording/currency-name.ts';
import { ArenaPart, partStyles } from '../part.ts';
import { explain, offerOf, type Purse, type VipOffer } from './vip-offer.ts';
import { styles } from './vip-row.styles.ts';

export interface VipPick {
  card: VipCard;
  byKeyboard: boolean;
}

/**
 * The three VIP cards, each with its count or its price, and the auto-use switch. A card that cannot
 * be played still takes a tap, so that the player can be told why.
 *
 * @fires vip-pick - With a `VipPick`.
 * @fires auto-use - With the setting that was asked for.
 */
export class ArenaVipRow extends ArenaPart {
  static override styles = [partStyles, styles];

  @property({ attribute: false }) view: MatchView | undefined;
  @property({ attribute: false }) purse: Purse | undefined;
  @property({ attribute: false }) picked: Card | undefined;

  protected override render(): unknown {
    const { view, purse } = this;
    const { vip } = this.text;
    const isOn = purse?.arena.autoUse ?? false;
    if (!view) return undefined;
    return html`<div class="row" role="group" aria-label=${vip.cards}>
      ${VIP_CARDS.map((card) => this.#tile(card, offerOf(view, purse, card)))}
      <button
        role="switch"
        aria-label=${vip.autoUse}
        aria-checked=${isOn}
        @click=${() => fire(this, 'auto-use', !isOn)}
      >
        ${vip.autoShort}<i></i>
      </button>
    </div>`;
  }

  #tile(card: VipCard, offer: VipOffer): TemplateResult {
    const { text } = this;
    const tag = this.#tag(offer);
    const isForSale = offer.price !== undefined && offer.obstacle !== 'used';
    const pick = ({ detail }: MouseEvent): void =>
      fire(this, 'vip-pick', { card, byKeyboard: detail === 0 } satisfies VipPick);
    return html`
      <button
        class="tile ${offer.obstacle}"
        .style=${`--ground:${VIP_COLOURS[card]}`}
        aria-label=${text.cards[card]}
        aria-describedby="about-${card}"
        aria-pressed=${this.picked === card && !offer.obstacle}
        aria-disabled=${offer.obstacle !== undefined}
        @click=${pick}
      >
        <svg class="emblem" viewBox="-24 -24 48 48">${guard([], VIP_EMBLEMS[card])}</svg>
        <span>${text.cards[card]}</span>
        <b data-tag=${tag}>${isForSale ? coin : nothing}</b>
      </button>
      <span id="about-${card}" hidden
        >${tag}${isForSale ? html` ${currencyName()}` : ''}. ${explain(text, card, offer)}</span
      >
    `;
  }

  #tag({ held, price, obstacle }: VipOffer): string {
    if (obstacle === 'used') return this.text.vip.used;
    if (held) return `× ${held}`;
    return String(price ?? '…');
  }
}
