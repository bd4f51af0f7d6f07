import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { VIP_CARDS, type VipCard } from '../../../party/arena/rules/cards.ts';
import { VIP_COLOURS, VIP_EMBLEMS } from '../../core/art/emblems.ts';
import { define } from '../../core/define.ts';
import { Locale } from '../../core/locale.ts';
import { coin } from '../coin.ts';
import { AccountScreen } from '../screen.ts';
import { shopStyles } from './shop.styles.ts';
import { strings } from './strings.ts';

/** The three VIP cards, to buy ahead of a match, and the auto-use setting. */
export default class ShopScreen extends AccountScreen {
  static override readonly sells = true;
  static override styles = [AccountScreen.styles, shopStyles];

  readonly heading = { key: 'account.shop.heading', 'pt-BR': 'Cartas VIP', en: 'VIP cards' };
  readonly #locale = new Locale(this, strings);

  @state() private bought?: VipCard;
  /** The card that was asked for while the balance did not cover it. */
  @state() private wanted?: VipCard;

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    const { bought, me } = this;
    return html`<div class="purse">
        <p>
          <small>${t.balance}</small>
          <b class="price figure">${coin}${this.#locale.number(me.balances.vira)}</b>
        </p>
        <button
          class="button small"
          part="button"
          ?hidden=${!me.switches.pix}
          @click=${() => this.account.open('pix')}
        >
          ${t.topUp}
        </button>
      </div>
      <ul>
        ${VIP_CARDS.map((card) => this.#card(card))}
      </ul>
      <p class="visually-hidden" role="status">${bought && t.bought(this.#nameOf(bought))}</p>
      ${this.renderProblem()}
      <small class="centred">${t.rule}</small>
      <label class="row">
        <span class="grow"><b>${t.autoUse}</b><small>${t.autoUseHint}</small></span>
        <input
          type="checkbox"
          role="switch"
          .checked=${live(me.arena.autoUse)}
          @change=${() => this.run({ type: 'arena.auto', on: !me.arena.autoUse })}
        />
      </label>`;
  }

  /** Nothing moves when it changes, so that a second tap cannot land on another card. */
  #card(card: VipCard): TemplateResult {
    const { t } = this.#locale;
    const held = this.me.items[card] ?? 0;
    const price = this.#locale.number(this.#priceOf(card));
    const missing = this.wanted === card ? this.#shortfall(card) : 0;
    const topsUp = missing > 0 && this.me.switches.pix;
    const count = html`<b class="held ${this.bought === card ? 'new' : ''}">${t.held(held)}</b>`;
    return html`<li .style=${`--ground:${VIP_COLOURS[card]}`}>
      <svg class="emblem" viewBox="-26 -26 52 52" aria-hidden="true">${VIP_EMBLEMS[card]()}</svg>
      <div class="about">
        <h3>${this.#nameOf(card)}</h3>
        <small aria-live="polite"
          >${missing ? t.short(this.#locale.number(missing)) : t.effects[card]}</small
        >
      </div>
      ${keyed(held, count)}
      <button
        class="button small price ${this.#shortfall(card) === missing ? 'primary' : ''}"
        part="button ${this.#shortfall(card) === missing ? 'primary-button' : ''}"
        aria-label=${topsUp ? t.topUp : t.buy(this.#nameOf(card), price)}
        @click=${() => (topsUp ? this.account.open('pix') : this.#buy(card))}
      >
        ${topsUp ? 'Pix' : html`${coin}${price}`}
      </button>
    </li>`;
  }

  async #buy(card: VipCard): Promise<void> {
    if (this.isBusy) return;
    this.bought = this.problem = undefined;
    this.wanted = this.#shortfall(card) ? card : undefined;
    if (this.wanted) return;
    const reply = await this.run({ type: 'shop.buy', sku: card, price: this.#priceOf(card) });
    if (reply) this.bought = card;
  }

  #nameOf(card: VipCard): string {
    return this.common.t.items[card] ?? card;
  }

  #priceOf(card: VipCard): number {
    return this.me.shop.prices[card] ?? 0;
  }

  #shortfall(card: VipCard): number {
    return Math.max(0, this.#priceOf(card) - this.me.balances.vira);
  }
}

define('vira-shop', ShopScreen);
