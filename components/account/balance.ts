import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { baseStyles } from '../core/base.styles.ts';
import { define } from '../core/define.ts';
import { fire } from '../core/events.ts';
import { InnerElement } from '../core/inner-element.ts';
import { isInstant } from '../core/instant.ts';
import { Locale } from '../core/locale.ts';
import { coin } from './coin.ts';

const COUNT_MS = 600;

/**
 * The $VIRA balance, which counts to each new value, as a button that leads to the wallet.
 *
 * @fires open-wallet
 */
export class Balance extends InnerElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: inline-flex;
      }
      button {
        display: flex;
        gap: 6px;
        align-items: center;
        min-height: 44px;
        padding: 0 14px 0 6px;
        border: 2px solid #f0a81c;
        border-radius: 22px;
        background: color-mix(in srgb, var(--_shade-1) 90%, transparent);
        box-shadow: 0 3px 0 #0007;
        color: #ffe03d;
        font: 400 18px/1 var(--_font-display);
      }
      button:active {
        translate: 0 3px;
        box-shadow: none;
      }
      .coin {
        width: 28px;
      }
    `,
  ];

  /** Absent for a visitor with no session. */
  @property({ attribute: false }) value?: number;

  @state() private shown?: number;

  readonly #locale = new Locale(this, {
    key: 'account.balance',
    'pt-BR': 'Carteira',
    en: 'Wallet',
  });
  #frame = 0;

  /** By hand, since this one count is all that the arena would load GSAP for. */
  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('value')) return;
    cancelAnimationFrame(this.#frame);
    const { value: to, shown: from } = this;
    if (to === undefined || from === undefined || isInstant(this)) return void (this.shown = to);
    const start = performance.now();
    const step = (): void => {
      const left = isInstant(this) ? 0 : Math.max(0, 1 - (performance.now() - start) / COUNT_MS);
      this.shown = Math.round(to - (to - from) * left ** 2);
      if (left > 0) this.#frame = requestAnimationFrame(step);
    };
    step();
  }

  protected override render(): TemplateResult {
    const [locale, { value, shown }] = [this.#locale, this];
    const name =
      value === undefined ? locale.t : `${locale.t}: ${locale.number(value)} ${locale.currency}`;
    return html`<button part="balance" aria-label=${name} @click=${() => fire(this, 'open-wallet')}>
      ${coin}${shown === undefined ? locale.t : locale.number(shown)}
    </button>`;
  }
}

define('vira-balance', Balance);
