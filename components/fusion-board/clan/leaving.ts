import { html, type TemplateResult } from 'lit';
import { define } from '../../core/define.ts';
import { Locale } from '../../core/locale.ts';
import { FusionScreen } from '../screen.ts';
import { headingOf, strings } from './strings.ts';

/** Says what leaving costs, and asks again. */
export default class Leaving extends FusionScreen {
  readonly heading = headingOf('leave');

  isLast = false;

  readonly #locale = new Locale(this, strings);

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    return html`<p class="centred">${this.isLast ? t.lastWarning : t.leaveWarning}</p>
      ${this.renderProblem(t.problems)}
      <button class="button" part="button" @click=${() => this.game.close()}>${t.stay}</button>
      <button class="button danger" part="button" aria-busy=${this.isBusy} @click=${this.#leave}>
        ${t.confirmLeave}
      </button>`;
  }

  async #leave(): Promise<void> {
    if (await this.run({ type: 'clan.leave' })) this.game.close();
  }
}

define('fusion-clan-leaving', Leaving);
