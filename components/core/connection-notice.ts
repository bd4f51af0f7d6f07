import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Problem } from '../../party/platform/rules/result.ts';
import { baseStyles } from './base.styles.ts';
import { Courtesy } from './courtesy.ts';
import { define } from './define.ts';
import { fire } from './events.ts';
import { icon, ICONS } from './icons.ts';
import { InnerElement } from './inner-element.ts';
import { Locale } from './locale.ts';
import { remedyFor } from './remedy.ts';
import type { ConnectionStatus } from './room-controller.ts';
import { coreStrings, explain } from './strings.ts';
import { buttonStyles } from './theme.styles.ts';

/**
 * A banner across the top of a game that shows a connection's trouble, and nothing while all is
 * well. Give it the `status` and `problem` of a room or request controller.
 *
 * @attr inline - Sits in the flow, as inside a dialog, and shows only failures.
 * @fires retry
 */
export class ConnectionNotice extends InnerElement {
  static override styles = [
    baseStyles,
    buttonStyles,
    css`
      :host {
        position: absolute;
        z-index: 60;
        inset: 8px 8px auto;
        display: grid;
        justify-content: center;
        pointer-events: none;
      }
      :host([aside]) {
        inset: auto 8px 8px;
      }
      :host([inline]),
      :host([inline]) > div {
        display: contents;
      }
      :host([inline]) .busy {
        display: none;
      }
      .notice {
        --_focus: #fff;

        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: center;
        gap: 8px 12px;
        max-width: 520px;
        padding: 10px 14px;
        border: 2px solid #ff8fa3;
        border-radius: 18px;
        background: #3c0d2b;
        box-shadow: 0 6px 18px #0008;
        color: #fff;
        font-size: 14px;
        pointer-events: auto;
        animation: arrive 200ms both;
      }
      /* A connection that is quick to come is not worth a flash on the screen. */
      .notice.busy {
        border-color: #fff6;
        background: var(--_ink);
        pointer-events: none;
        animation-delay: 700ms;
      }
      .notice > svg {
        width: 26px;
        color: #ffb3c1;
      }
      p {
        flex: 1 1 150px;
        overflow-wrap: anywhere;
      }
      strong {
        display: block;
        font: 400 17px/1.2 var(--_font-display);
      }
      .button {
        font-size: 16px;
      }
      @keyframes arrive {
        from {
          opacity: 0;
          translate: 0 -12px;
        }
      }
    `,
  ];

  @property() status: ConnectionStatus = 'idle';
  @property({ attribute: false }) problem?: Problem;

  readonly #locale = new Locale(this, coreStrings);

  constructor() {
    super();
    this.addController(new Courtesy(this));
  }

  protected override render(): TemplateResult {
    return html`<div role="status">${this.#notice()}</div>`;
  }

  #notice(): TemplateResult | typeof nothing {
    const { t, language } = this.#locale;
    const { status, problem } = this;
    if (status === 'connecting' || status === 'reconnecting') {
      return html`<div class="notice busy"><strong>${t[status]}</strong></div>`;
    }
    if (status !== 'offline' && status !== 'full' && !problem) return nothing;
    const [title, detail] = problem
      ? [
          explain(problem.code, t),
          remedyFor(problem.code, language) || `${t.code}: ${problem.code}`,
        ]
      : status === 'full'
        ? [t.full, t.fullHint]
        : [t.offline, t.offlineHint];
    return html`<div class="notice">
      ${status === 'offline' && !problem ? icon(ICONS.offline) : nothing}
      <p><strong>${title}</strong> ${detail}</p>
      <button class="button" part="button" @click=${() => fire(this, 'retry')}>${t.retry}</button>
    </div>`;
  }
}

define('vira-connection', ConnectionNotice);
