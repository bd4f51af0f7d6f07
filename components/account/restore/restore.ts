import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { define } from '../../core/define.ts';
import { Locale } from '../../core/locale.ts';
import { plateStyles } from '../profile/plate.styles.ts';
import { keyMedal } from '../recovery/key.ts';
import { AccountScreen } from '../screen.ts';
import { strings } from './strings.ts';

/** Opens another device's guest with its recovery code, in place of this device's own. */
export default class RestoreScreen extends AccountScreen {
  static override styles = [
    AccountScreen.styles,
    plateStyles,
    css`
      .field input {
        padding: 0 4px;
        text-align: center;
        text-transform: uppercase;
      }
      @container game (max-width: 339px) {
        .field input {
          letter-spacing: -1px;
        }
      }
      .card {
        gap: 0;
        border: 2px solid #f0a81c;
      }
    `,
  ];

  readonly heading = { key: 'account.restore.heading', 'pt-BR': 'Recuperar', en: 'Restore' };

  @state() private code = '';

  readonly #locale = new Locale(this, strings);

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    return html`<div class="plate">
        ${keyMedal}
        <p>${t.why}</p>
      </div>
      <label class="field">
        ${t.label}
        <input
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          enterkeyhint="go"
          maxlength="200"
          placeholder="····-····-····-····-····"
          @input=${({ target }: InputEvent) => (this.code = (target as HTMLInputElement).value)}
          @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && this.#restore()}
        />
      </label>
      ${this.renderProblem(t.problems)} ${this.#warning()}
      <button
        class="button primary"
        part="button primary-button"
        ?disabled=${!this.#isReady}
        @click=${this.#restore}
      >
        ${t.restore}
      </button>`;
  }

  get #isReady(): boolean {
    return this.code.trim() !== '' && !this.isBusy;
  }

  #warning(): TemplateResult {
    const locale = this.#locale;
    const { t } = locale;
    const { balances, standing } = this.me;
    const saveFirst = html`<button class="link" @click=${() => this.account.require('recovery')}>
      ${t.saveFirst}
    </button>`;
    return html`<div class="card">
      <p>
        ${t.warning(locale.number(balances.vira))} ${standing.isRecoverable ? t.safe : t.unsafe}
      </p>
      ${standing.isRecoverable ? nothing : saveFirst}
    </div>`;
  }

  async #restore(): Promise<void> {
    if (!this.#isReady) return;
    const { account } = this;
    this.isBusy = true;
    this.problem = undefined;
    const reply = await account.game.client.session.restore(this.code);
    this.isBusy = false;
    if (!reply.ok) return void (this.problem = reply.error);
    account.game.startAfresh();
    await account.game.updateComplete;
    // The balance is the quickest proof that the right account is back.
    account.open('wallet');
  }
}

define('vira-restore', RestoreScreen);
