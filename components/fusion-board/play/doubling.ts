import { html, nothing, type TemplateResult } from 'lit';
import { define } from '../../core/define.ts';
import { excerpt, Locale } from '../../core/locale.ts';
import { goodsChips, goodsStyles } from '../goods/goods.ts';
import { FusionScreen } from '../screen.ts';
import { strings } from './strings.ts';

/** Tells that a victory's reward can be doubled, and for what. It sells nothing. */
export default class DoublingScreen extends FusionScreen {
  static override styles = [FusionScreen.styles, goodsStyles];

  readonly heading = excerpt(strings, (t) => t.doubling);

  readonly #locale = new Locale(this, strings);

  protected override render(): TemplateResult {
    const { game } = this;
    const { t } = this.#locale;
    return html`<p class="sentence">${t.doublingHint}</p>
      ${goodsChips({ gems: this.me.fusion.doublePrice }, this.#locale)}
      ${game.ads.offers('double') ? html`<p class="sentence">${t.orVideo}</p>` : nothing}
      <button class="button primary" part="button primary-button" @click=${() => game.back()}>
        ${t.resume}
      </button>`;
  }
}

define('fusion-doubling', DoublingScreen);
