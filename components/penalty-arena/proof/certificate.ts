import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { fire } from '../../core/events.ts';
import { icon } from '../../core/icons.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { Locale } from '../../core/locale.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import type { Finding } from './finding.ts';
import { STRINGS } from './strings.ts';

const TICK = 'M4 13l5 5L20 6';

/**
 * What was checked and what was not, the head, and the log to take away.
 *
 * @fires check-again
 */
export class ArenaCertificate extends InnerElement {
  static override styles = [
    baseStyles,
    buttonStyles,
    css`
      :host,
      ul {
        display: grid;
        gap: 10px;
        font-size: 14px;
        line-height: 1.25;
      }
      li {
        display: grid;
        grid-template-columns: 18px 1fr;
        gap: 8px;
      }
      li svg {
        color: var(--_accent, #35e07a);
      }
      code {
        --_accent: initial;

        display: block;
        margin-top: 4px;
        padding: 8px 10px;
        border-radius: 10px;
        background: var(--_ink);
        color: var(--_accent, #ffe03d);
        font-size: 13px;
        overflow-wrap: anywhere;
        user-select: all;
        -webkit-user-select: all;
      }
      a {
        text-decoration: none;
      }
    `,
  ];

  @property({ attribute: false }) finding: Finding = { status: 'checking' };
  @property() matchId = '';

  readonly #locale = new Locale(this, STRINGS);
  #file: string | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    // A move has revoked the file that the link names.
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.#file) URL.revokeObjectURL(this.#file);
    this.#file = undefined;
  }

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    const { status, code, head, log } = this.finding;
    return html`
      ${
        status === 'verified'
          ? this.#checks()
          : html`<p>${status === 'failed' ? t.failed : t.unchecked}</p>
              <p>${t.code}: ${code}</p>`
      }
      ${head ? html`<p>${t.head} <code>${head}</code></p>` : nothing}
      ${log === undefined ? nothing : this.#download(log)}
      ${
        status === 'unchecked'
          ? html`<button class="button" part="button" @click=${() => fire(this, 'check-again')}>
              ${t.retry}
            </button>`
          : nothing
      }
    `;
  }

  #checks(): TemplateResult {
    const { t } = this.#locale;
    const { isWitnessed, isForced } = this.finding;
    const checks = isWitnessed ? [...t.witnessed, ...t.replayed] : t.replayed;
    return html`
      <ul>
        ${checks.map((check) => html`<li>${icon(TICK)} ${check}</li>`)}
      </ul>
      ${isForced ? html`<p><b>${t.forced}</b></p>` : nothing}
      <p>${t.limit} ${isWitnessed ? nothing : t.compare}</p>
    `;
  }

  #download(log: unknown): TemplateResult {
    const json = JSON.stringify(log, null, 2);
    this.#file ??= URL.createObjectURL(new Blob([json], { type: 'application/json' }));
    return html`<a class="button" part="button" href=${this.#file} download="${this.matchId}.json">
      ${this.#locale.t.download}
    </a>`;
  }
}

define('arena-certificate', ArenaCertificate);
