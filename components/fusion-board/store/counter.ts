import { html, type TemplateResult } from 'lit';
import { define } from '../../core/define.ts';
import { excerpt, Locale, type Phrase } from '../../core/locale.ts';
import { price } from '../goods/goods.ts';
import { FusionScreen } from '../screen.ts';
import { shelfStyles } from './shelf.styles.ts';
import { productsIn, shelf } from './shelf.ts';
import { storeStrings } from './strings.ts';

/** One shelf as a dialog, for a player who ran short in the middle of something else. */
export default class StoreCounter extends FusionScreen {
  static override styles = [FusionScreen.styles, shelfStyles];

  section: 'gems' | 'gold' = 'gems';

  readonly #words = new Locale(this, storeStrings);

  get heading(): Phrase {
    const { section } = this;
    return excerpt(storeStrings, (t) => t.sections[section]);
  }

  protected override render(): TemplateResult {
    const [words, { section, game, me }] = [this.#words, this];
    const { t } = words;
    return html`<p class="figure price" .style=${'justify-self:center'}>
        ${t.youHave} ${price({ [section]: me.balances[section] }, words)}
      </p>
      ${productsIn(section, me).length > 0 ? shelf(section, game, me, words) : html`<p class="card centred">${t.empty}</p>`}`;
  }
}

define('fusion-store-counter', StoreCounter);
