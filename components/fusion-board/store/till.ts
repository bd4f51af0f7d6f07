import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Product } from '../../../party/fusion/rules/store/product.ts';
import type { Command } from '../../../party/player/protocol.ts';
import { SCREENS } from '../../account/screens.ts';
import { isPassing } from '../../client/problems.ts';
import { moveFocus } from '../../core/focus.ts';
import { Locale } from '../../core/locale.ts';
import { Sound } from '../../core/sound.ts';
import { OPENING } from '../home/sounds.ts';
import { FusionScreen } from '../screen.ts';
import { cost } from './cost.ts';
import { showShelf } from './shortage.ts';
import { storeStrings } from './strings.ts';

/** The last step of any purchase: two equal buttons, and the way to a currency that is short. */
export abstract class Till extends FusionScreen {
  @state() protected isPaid = false;

  protected readonly words = new Locale(this, storeStrings);
  readonly #sound = new Sound(this);

  protected abstract commandFor(product: Product): Command;
  protected abstract refuse(): void;
  /** The player has seen what they bought. */
  protected abstract finish(): void;

  /** A purchase whose answer was lost may have taken the balance, and is asked about again. */
  get #isInDoubt(): boolean {
    return this.problem !== undefined && isPassing(this.problem);
  }

  protected renderChoices(product: Product): TemplateResult {
    const { words } = this;
    const { t } = words;
    const { currency } = product;
    const lacking = this.#lacking(product);
    const remedy = currency === 'vira' ? t.topUp : t.getGems;
    const balance = lacking || this.me.balances[currency];
    return html`${this.renderProblem(t.problems)}
      <p class="balance">
        ${lacking ? t.lacks : t.youHave} ${cost({ currency, price: balance }, words)}
      </p>
      <div class="choices">
        <button class="button" part="button" @click=${() => this.#decline(product)}>
          ${t.refuse}
        </button>
        <button
          class="button buy"
          part="button"
          ?hidden=${lacking > 0 && currency === 'vira' && !this.me.switches.pix}
          aria-busy=${this.isBusy}
          @click=${({ detail: taps }: MouseEvent) => (taps > 1 ? nothing : this.accept(product))}
        >
          ${this.#isInDoubt ? t.retry : lacking ? remedy : t.buy}
        </button>
      </div>`;
  }

  protected renderReceipt(): TemplateResult {
    const { t } = this.words;
    return html`<p class="success centred" role="status">${t.paid}</p>
      <button class="button primary" part="button primary-button" @click=${() => this.finish()}>
        ${t.great}
      </button>`;
  }

  protected async accept(product: Product): Promise<void> {
    const { game } = this;
    const { sku, price, currency } = product;
    const lacking = this.#lacking(product);
    if (this.isBusy) return;
    if (lacking)
      return currency === 'vira' ? game.show(SCREENS.pix, { lacking }) : showShelf(game, 'gems');
    if (!(await this.run(this.commandFor(product)))) {
      return game.track('iap_fail', { sku, code: this.problem?.code ?? 'unknown' });
    }
    game.track('iap_success', { sku, price });
    this.isPaid = true;
    this.#sound.play(OPENING);
    await this.updateComplete;
    moveFocus(this.renderRoot.querySelector<HTMLElement>('.primary'));
  }

  #decline({ sku }: Product): void {
    this.game.track('iap_cancel', { sku });
    this.refuse();
  }

  #lacking({ currency, price }: Product): number {
    if (this.isBusy || this.#isInDoubt) return 0;
    const { balances, debt } = this.me;
    return Math.max(price - balances[currency], currency === 'vira' ? debt : 0);
  }
}
