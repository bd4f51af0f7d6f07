import { css, html, nothing, type TemplateResult } from 'lit';
import { onSale, type Offer } from '../../../party/fusion/rules/offer/offer.ts';
import { define } from '../../core/define.ts';
import { excerpt, Locale } from '../../core/locale.ts';
import { videoEmblem } from '../art/emblems.ts';
import { explain } from '../kit/purse.ts';
import { kitStrings } from '../kit/strings.ts';
import { FusionScreen } from '../screen.ts';
import './card.ts';
import { offerStrings } from './strings.ts';

/** The free way to go on, where there is one, and then the offers that are on. */
export default class OfferScreen extends FusionScreen {
  static override styles = [
    FusionScreen.styles,
    css`
      :host {
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
        gap: 18px;
      }
      :host > :not(fusion-offer-card) {
        grid-column: 1 / -1;
      }
      .revive {
        display: grid;
      }
      .revive .button {
        padding-inline: 0.4em;
        font-size: 18px;
      }
    `,
  ];

  readonly heading = excerpt(offerStrings, (t) => t.offers);

  readonly #words = new Locale(this, offerStrings);
  readonly #kitWords = new Locale(this, kitStrings);
  /** Fixed on opening, so that no other offer slides under a finger when one ends. */
  #offers?: Offer[];

  protected override render(): TemplateResult {
    const { game, me } = this;
    const offers = (this.#offers ??= onSale(me.offer.offers, game.now()));
    return html`${this.#revive()}
      ${offers.map(
        (offer) =>
          html`<fusion-offer-card
            .game=${game}
            .offer=${offer}
            @dismiss=${() => game.back()}
          ></fusion-offer-card>`,
      )}
      <p class="card centred" ?hidden=${offers.length > 0}>${this.#words.t.none}</p>`;
  }

  #revive(): TemplateResult | typeof nothing {
    const { game, problem } = this;
    const { t } = this.#words;
    const view = game.run.frame?.view;
    if (view?.status.type !== 'out-of-moves' || !game.ads.offers('revive')) return nothing;
    return html`<div class="revive">
        <button
          class="button primary"
          part="button primary-button"
          ?disabled=${!game.run.isOnline}
          @click=${this.#watch}
        >
          ${videoEmblem()} ${t.revive(view.reviveMoves)}
        </button>
        <small class="centred">${t.free}</small>
      </div>
      ${problem ? html`<p class="problem" role="alert">${explain(problem.code, this.#kitWords)}</p>` : nothing}`;
  }

  async #watch(): Promise<void> {
    const { game } = this;
    if (this.isBusy || !(await game.ads.watch('revive'))) return;
    this.isBusy = true;
    this.problem = await game.run.boost({ booster: 'revive', video: true });
    this.isBusy = false;
    if (!this.problem) game.close();
  }
}

define('fusion-offer', OfferScreen);
