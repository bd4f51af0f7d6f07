import { html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { onSale } from '../../../party/fusion/rules/offer/offer.ts';
import { define } from '../../core/define.ts';
import { excerpt, Locale } from '../../core/locale.ts';
import { banner, bannerStyles } from '../offer/banner.ts';
import offerShortcut from '../offer/feature.ts';
import { offerStrings } from '../offer/strings.ts';
import { FusionScreen } from '../screen.ts';
import { cost } from './cost.ts';
import { shelfStyles } from './shelf.styles.ts';
import { productsIn, SECTIONS, shelf, type Section } from './shelf.ts';
import { storeStyles } from './store.styles.ts';
import { storeStrings } from './strings.ts';

/** Gems for $VIRA, and everything else for gems. */
export default class Store extends FusionScreen {
  static override readonly sells = true;
  static override styles = [FusionScreen.styles, shelfStyles, bannerStyles, storeStyles];

  readonly heading = excerpt(storeStrings, (t) => t.store);

  /** The shelf to bring into sight, once. */
  @property({ attribute: false }) section?: Section;

  readonly #words = new Locale(this, storeStrings);

  protected override render(): TemplateResult {
    const [words, { game, me }] = [this.#words, this];
    const { t } = words;
    const offers = onSale(me.offer.offers, game.now());
    return html`<div class="aisle">
      <header>
        <h2>${t.store}</h2>
        <button class="button small" part="button" @click=${() => game.open('wallet')}>
          ${cost({ currency: 'vira', price: me.balances.vira }, words)}
        </button>
        <button
          class="button small"
          part="button"
          @click=${() => game.show(() => import('./history.ts'))}
        >
          ${t.history}
        </button>
      </header>
      <div class="offers" ?hidden=${offers.length === 0}>
        ${offers.map(
          (offer) =>
            html`<button @click=${() => offerShortcut.open(game)}>
              ${banner(offer, game, words)}<span class="tag">${words.of(offerStrings).see}</span>
            </button>`,
        )}
      </div>
      ${SECTIONS.map((section) =>
        productsIn(section, me).length > 0
          ? html`<section id=${section}>
              <h3>${t.sections[section]}</h3>
              ${shelf(section, game, me, words)}
            </section>`
          : nothing,
      )}
      <p class="sentence">${me.store.length > 0 ? t.fixed : t.empty}</p>
    </div>`;
  }

  protected override updated(): void {
    if (!this.section) return;
    const [aisle, target] = ['.aisle', `#${this.section}`].map((selector) =>
      this.renderRoot.querySelector<HTMLElement>(selector),
    );
    // Not scrollIntoView, which would move the host page too.
    if (aisle && target) aisle.scrollTop = this.section === 'gems' ? 0 : target.offsetTop - 16;
    this.section = undefined;
  }
}

define('fusion-store', Store);
