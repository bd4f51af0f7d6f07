import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { fragmentOf } from '../../../party/fusion/rules/goods.ts';
import type { Element } from '../../../party/fusion/rules/piece.ts';
import { define } from '../../core/define.ts';
import { Locale } from '../../core/locale.ts';
import { pictureOf } from '../goods/pictures.ts';
import { FusionScreen } from '../screen.ts';
import { strings as gameStrings } from '../strings.ts';
import { elementPicker, pickerStyles } from './picker.ts';
import { headingOf, strings } from './strings.ts';

/** Picks the fragments to ask the clan for. */
export default class Asking extends FusionScreen {
  static override styles = [FusionScreen.styles, pickerStyles];

  readonly heading = headingOf('ask');

  @state() private element: Element = 'fire';

  readonly #locale = new Locale(this, strings);

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    const { elements } = this.#locale.of(gameStrings);
    const { requestSize, requestHours } = this.me.clan.terms;
    return html`<p class="centred">${t.askTerms(requestSize, requestHours)}</p>
      ${elementPicker({
        label: t.ask,
        value: this.element,
        face: (element) =>
          html`${pictureOf(fragmentOf(element))}${elements[element]}
            <small>${t.held(this.me.items[fragmentOf(element)] ?? 0)}</small>`,
        change: (element) => (this.element = element),
      })}
      ${this.renderProblem(t.problems)}
      <button
        class="button primary"
        part="button primary-button"
        aria-busy=${this.isBusy}
        @click=${this.#ask}
      >
        ${t.askFor(requestSize)}
      </button>`;
  }

  async #ask(): Promise<void> {
    if (await this.run({ type: 'clan.ask', element: this.element })) this.game.close();
  }
}

define('fusion-clan-asking', Asking);
