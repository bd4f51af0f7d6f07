import { html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { icon } from '../../core/icons.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { Locale } from '../../core/locale.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import { Ticker } from '../../core/ticker.ts';
import type { Account } from '../account.ts';
import { copyText } from '../clipboard.ts';
import { screenStyles } from '../screen.styles.ts';
import { qrCode } from './qr.ts';
import { slipStyles } from './slip.styles.ts';
import { strings } from './strings.ts';

const COPY = 'M9 9h11v12H9ZM5 15H4V3h11v2';
const TICK = 'M5 13l5 5 9-11';

/** A code to pay: to copy on a phone, to scan on a wide screen, with the time that it has left. */
export class PixSlip extends InnerElement {
  static override styles = [baseStyles, buttonStyles, screenStyles, slipStyles];

  @property({ attribute: false }) account!: Account;
  @property() code = '';
  /** On the server's clock. */
  @property({ attribute: false }) expiresAt = 0;

  @state() private copying?: 'done' | 'refused';
  @query('input') private field?: HTMLInputElement;

  readonly #locale = new Locale(this, strings);

  /** Each tick reads the clock afresh, since none comes while the player is in the bank's app. */
  constructor() {
    super();
    new Ticker(
      this,
      () => this.account.game,
      () => [1000],
    );
  }

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    const { code, copying } = this;
    const seconds = Math.ceil((this.expiresAt - this.account.now()) / 1000);
    return html`<div class="copy">
        <button class="button primary" part="button primary-button" @click=${this.#copy}>
          ${icon(copying === 'done' ? TICK : COPY)}${t.copy}
        </button>
        <small class="centred" role="status">
          ${copying === 'done' ? html`<b>${t.copied}</b>` : nothing}
          ${copying === 'refused' ? t.copyByHand : t.paste}
        </small>
        <div class="field">
          <input
            readonly
            aria-label=${t.code}
            .value=${code}
            @focus=${() => this.field?.select()}
          />
        </div>
      </div>
      <div class="scan">
        <div class="qr">${guard([code, t], () => qrCode(code, t.qr))}</div>
        <div class="aside centred">
          <p role="timer">
            ${seconds > 0 ? html`${t.expiresIn} <span class="figure">${clockFace(seconds)}</span>` : t.checking}
          </p>
          <small>${t.scan}</small>
        </div>
      </div>`;
  }

  async #copy(): Promise<void> {
    this.copying = (await copyText(this.code, this.field)) ? 'done' : 'refused';
  }
}

function clockFace(seconds: number): string {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .map((part) => String(part).padStart(2, '0'))
    .join(':')
    .replace(/^00:/, '');
}

define('vira-pix-slip', PixSlip);
