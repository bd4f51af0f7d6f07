import { html, type TemplateResult } from 'lit';
import type { Product } from '../../../party/fusion/rules/store/product.ts';
import type { Command } from '../../../party/player/protocol.ts';
import { define } from '../../core/define.ts';
import { excerpt } from '../../core/locale.ts';
import { goodsChips, nameOf } from '../goods/goods.ts';
import { FusionScreen } from '../screen.ts';
import { cost, inReais } from './cost.ts';
import { pile } from './pile.ts';
import { storeStrings } from './strings.ts';
import { tillStyles } from './till.styles.ts';
import { Till } from './till.ts';

/** One product, at its present price, to take or to leave. */
export default class Checkout extends Till {
  static override styles = [FusionScreen.styles, tillStyles];

  readonly heading = excerpt(storeStrings, (t) => t.purchase);

  sku = '';

  protected override render(): TemplateResult {
    const { words, me, isPaid } = this;
    const product = me.store.find(({ sku }) => sku === this.sku);
    if (!product) return html`<p class="card centred" role="status">${words.t.gone}</p>`;
    const { goods } = product;
    const terms = html`<p class="terms">
      ${words.t.price} ${cost(product, words)} ${inReais(product, me, words)}
    </p>`;
    return html`<div class="display ${isPaid ? 'paid' : ''}">${pile(goods, 3)}</div>
      <h3 class="centred">
        ${Object.keys(goods)
          .map((asset) => nameOf(asset, words))
          .join(', ')}
      </h3>
      ${goodsChips(goods, words)}
      ${isPaid ? this.renderReceipt() : html`${terms} ${this.renderChoices(product)}`}`;
  }

  protected commandFor({ sku, currency, price, goods }: Product): Command {
    return { type: 'store.buy', sku, currency, price, goods };
  }

  protected refuse(): void {
    this.game.back();
  }

  protected finish(): void {
    this.game.back();
  }
}

define('fusion-checkout', Checkout);
