import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { PurchasePage } from '../../../party/fusion/rules/store/product.ts';
import { define } from '../../core/define.ts';
import { excerpt, Locale } from '../../core/locale.ts';
import { goodsChips, goodsStyles } from '../goods/goods.ts';
import { FusionScreen } from '../screen.ts';
import { cost } from './cost.ts';
import { storeStrings } from './strings.ts';

/** What the player has bought, newest first, a page at a time. */
export default class PurchaseHistory extends FusionScreen {
  static override styles = [
    FusionScreen.styles,
    goodsStyles,
    css`
      .row {
        flex-wrap: wrap;
        gap: 4px 10px;
      }
      ul.goods {
        justify-content: start;
        width: 100%;
        font-size: 15px;
      }
    `,
  ];

  readonly heading = excerpt(storeStrings, (t) => t.history);

  @state() private page?: PurchasePage;

  readonly #words = new Locale(this, storeStrings);

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.page) void this.#load();
  }

  protected override render(): TemplateResult {
    const { t } = this.#words;
    const { page, problem } = this;
    const list = page?.purchases.length
      ? html`<ol tabindex="0" aria-label=${t.history}>
          ${page.purchases.map((purchase) => this.#row(purchase))}
        </ol>`
      : html`<p class="card centred" role="status" ?hidden=${Boolean(problem)}>
          ${page ? t.noPurchases : t.loading}
        </p>`;
    const more = html`<button
      class="button"
      part="button"
      aria-busy=${this.isBusy}
      @click=${this.#load}
    >
      ${problem ? t.again : t.more}
    </button>`;
    return html`${list} ${this.renderProblem({ offline: t.failed, unavailable: t.failed })}
    ${(problem ?? page?.next) ? more : nothing}`;
  }

  #row(purchase: PurchasePage['purchases'][number]): TemplateResult {
    const words = this.#words;
    const format = { dateStyle: 'short', timeStyle: 'short' } as const;
    return html`<li class="row">
      <p class="grow">
        <strong>${words.t.from[purchase.from]}</strong>
        <small>${new Date(purchase.at).toLocaleString(words.language, format)}</small>
      </p>
      <span class="figure price">−${cost(purchase, words)}</span>
      ${goodsChips(purchase.goods, words)}
    </li>`;
  }

  async #load(): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    const { purchases = [], next } = this.page ?? {};
    const path = `/api/me/purchases${next ? `?after=${next}` : ''}`;
    const reply = await this.game.game.client.asPlayer<PurchasePage>(path);
    this.isBusy = false;
    this.problem = reply.ok ? undefined : reply.error;
    if (reply.ok)
      this.page = { ...reply.value, purchases: [...purchases, ...reply.value.purchases] };
  }
}

define('fusion-purchase-history', PurchaseHistory);
