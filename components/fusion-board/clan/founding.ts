import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Element } from '../../../party/fusion/rules/piece.ts';
import { define } from '../../core/define.ts';
import { Locale } from '../../core/locale.ts';
import { FusionScreen } from '../screen.ts';
import { strings as gameStrings } from '../strings.ts';
import { elementPicker, pickerStyles } from './picker.ts';
import { shield } from './shield.ts';
import { headingOf, strings } from './strings.ts';

/** Names a new clan and picks its emblem. */
export default class Founding extends FusionScreen {
  static override styles = [FusionScreen.styles, pickerStyles];

  readonly heading = headingOf('create');

  @state() private emblem: Element = 'fire';

  readonly #locale = new Locale(this, strings);

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    const { elements } = this.#locale.of(gameStrings);
    return html`<label class="field">
        <span class="figure">${t.name}</span>
        <input
          autocomplete="off"
          enterkeyhint="done"
          maxlength="40"
          @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && this.#found()}
        />
      </label>
      ${this.renderProblem(t.problems)}
      ${elementPicker({
        label: t.emblem,
        value: this.emblem,
        face: (element) => html`${shield(element)}${elements[element]}`,
        change: (element) => (this.emblem = element),
      })}
      <small class="centred">${t.nameIsShared}</small>
      <button
        class="button primary"
        part="button primary-button"
        aria-busy=${this.isBusy}
        @click=${this.#found}
      >
        ${t.found}
      </button>`;
  }

  async #found(): Promise<void> {
    const name = this.renderRoot.querySelector('input')?.value ?? '';
    if (await this.run({ type: 'clan.create', name, emblem: this.emblem })) this.game.close();
  }
}

define('fusion-clan-founding', Founding);
