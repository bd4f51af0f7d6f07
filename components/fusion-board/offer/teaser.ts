import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { onSale } from '../../../party/fusion/rules/offer/offer.ts';
import { define } from '../../core/define.ts';
import { excerpt, Locale } from '../../core/locale.ts';
import { FusionScreen } from '../screen.ts';
import { storeStrings } from '../store/strings.ts';
import { tillStyles } from '../store/till.styles.ts';
import { banner, bannerStyles } from './banner.ts';
import offerShortcut from './feature.ts';
import { offerStrings } from './strings.ts';

/** The one way that an offer appears unasked. The server counts it, and no tap here spends. */
export class OfferTeaser extends FusionScreen {
  static override styles = [
    FusionScreen.styles,
    tillStyles,
    bannerStyles,
    css`
      :host {
        display: contents;
      }
      aside {
        --picture: 28px;

        display: grid;
        gap: 6px;
      }
      .title {
        gap: 1px;
        font-size: 18px;
      }
      @container game (min-width: 700px) {
        aside {
          grid-template-columns: 1fr 1fr;
          gap: 22px;
          align-items: center;
        }
      }
    `,
  ];

  readonly heading = excerpt(offerStrings, (t) => t.offers);

  @state() private isWithdrawn = false;

  readonly #words = new Locale(this, storeStrings);
  #sku?: string;

  /** It is drawn with the screen around it, so that no button moves when the server answers. */
  protected override willUpdate(): void {
    const { offers, quietUntil } = this.me.offer;
    const now = this.game.now();
    if (this.#sku !== undefined || now < quietUntil) return;
    this.#sku = onSale(offers, now)[0]?.sku;
    if (this.#sku !== undefined) void this.#report(this.#sku);
  }

  protected override render(): TemplateResult | typeof nothing {
    const [words, { game, me }] = [this.#words, this];
    const t = words.of(offerStrings);
    const offer = onSale(me.offer.offers, game.now()).find(({ sku }) => sku === this.#sku);
    if (!offer || this.isWithdrawn) return nothing;
    const see = (): void => {
      game.track('offer_click', { offer: offer.sku, place: 'teaser' });
      offerShortcut.open(game);
    };
    return html`<aside aria-label=${t.offers}>
      ${banner(offer, game, words)}
      <div class="choices">
        <button class="button" part="button" @click=${this.#refuse}>${words.t.refuse}</button>
        <button class="button" part="button" @click=${see}>${t.see}</button>
      </div>
    </aside>`;
  }

  protected override updated(): void {
    this.toggleAttribute('showing', this.renderRoot.querySelector('aside') !== null);
  }

  async #report(sku: string): Promise<void> {
    const reply = await this.game.command({ type: 'offer.show', sku });
    if (reply.ok) this.game.track('offer_impression', { offer: sku, place: 'teaser' });
    else this.isWithdrawn = true;
  }

  #refuse(): void {
    this.isWithdrawn = true;
    void this.game.command({ type: 'offer.decline' });
  }
}

define('fusion-offer-teaser', OfferTeaser);
