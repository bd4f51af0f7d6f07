import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { isOn, type Offer } from '../../../party/fusion/rules/offer/offer.ts';
import type { Product } from '../../../party/fusion/rules/store/product.ts';
import { discountOf, worthOf } from '../../../party/fusion/rules/store/worth.ts';
import type { Command } from '../../../party/player/protocol.ts';
import { define } from '../../core/define.ts';
import { fire } from '../../core/events.ts';
import { excerpt } from '../../core/locale.ts';
import { goodsChips } from '../goods/goods.ts';
import { FusionScreen } from '../screen.ts';
import { cost, inReais } from '../store/cost.ts';
import { tillStyles } from '../store/till.styles.ts';
import { Till } from '../store/till.ts';
import { banner, bannerStyles } from './banner.ts';
import { offerStrings } from './strings.ts';

/**
 * One offer, from its terms to its receipt. Give it `game` and `offer`, on any light panel.
 *
 * @fires dismiss - The player has refused it, or has seen what they bought.
 */
export class OfferCard extends Till {
  static override styles = [
    FusionScreen.styles,
    tillStyles,
    bannerStyles,
    css`
      :host {
        gap: 5px;
        font-size: 14px;
      }
      ul.goods {
        gap: 4px;
        font-size: 15px;
      }
      .discount {
        padding: 2px 8px;
        border-radius: 8px;
        background: #c4213f;
        color: #fff;
        font: 400 16px/1.2 var(--_font-display);
      }
    `,
  ];

  readonly heading = excerpt(offerStrings, (t) => t.offers);

  /** As it was when first shown. The card follows it from there, to its end. */
  @property({ attribute: false }) offer!: Offer;

  protected override firstUpdated(): void {
    this.game.track('offer_impression', { offer: this.offer.sku, place: 'card' });
  }

  protected override render(): TemplateResult {
    const { game, me, words } = this;
    const offer = me.offer.offers.find(({ sku }) => sku === this.offer.sku) ?? this.offer;
    const isBought = this.isPaid || offer.isBought;
    const ended = html`<p class="card centred" role="status">${words.of(offerStrings).ended}</p>`;
    return html`<div class=${isBought ? 'paid' : ''}>${banner(offer, game, words)}</div>
      ${goodsChips(offer.goods, words)}
      ${isBought ? this.renderReceipt() : isOn(offer, game.now()) ? this.#terms(offer) : ended}`;
  }

  #terms(offer: Offer): TemplateResult {
    const { me, words } = this;
    const product: Product = { ...offer, currency: 'vira' };
    const worth = worthOf(offer.goods, me.store);
    const discount = discountOf(offer.price, worth);
    const saving = html`<span class="discount">−${discount}%</span>
      <span>${words.of(offerStrings).worth} ${words.number(worth)}</span>`;
    return html`<p class="terms">
        ${cost(product, words)} <span>${inReais(product, me, words)}</span>
        ${discount > 0 ? saving : nothing}
      </p>
      ${this.renderChoices(product)}`;
  }

  protected override accept(product: Product): Promise<void> {
    if (!this.isBusy) this.game.track('offer_click', { offer: product.sku, place: 'card' });
    return super.accept(product);
  }

  protected commandFor({ sku, price }: Product): Command {
    return { type: 'offer.buy', sku, price };
  }

  /** The way out never waits for the server. */
  protected refuse(): void {
    void this.game.command({ type: 'offer.decline' });
    this.finish();
  }

  protected finish(): void {
    fire(this, 'dismiss');
  }
}

define('fusion-offer-card', OfferCard);
