import { css, html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { fire } from '../../core/events.ts';
import { icon } from '../../core/icons.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { Locale } from '../../core/locale.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import { openDialog } from '../match/open-dialog.ts';
import './certificate.ts';
import type { Finding } from './finding.ts';
import { STRINGS } from './strings.ts';

const SHIELD = 'M12 2l9 3v7q0 7-9 10q-9-3-9-10V5Z';
const SIGNS = {
  checking: '',
  verified: 'M8 12l3 3 5-6',
  failed: 'M9 9l6 6m0-6l-6 6',
  unchecked: 'M12 7v5m0 4h0',
};

/**
 * A finding in two words. A press tells the rest.
 *
 * @fires check-again
 */
export class ArenaBadge extends InnerElement {
  static override styles = [
    baseStyles,
    buttonStyles,
    css`
      .button {
        --fill: #3b4478;

        padding-inline: 0.7em;
        color: #fff;
        font-size: 15px;
        white-space: nowrap;
      }
      .button > svg {
        width: 22px;
        height: 22px;
        stroke-width: 2.4;
      }
      .verified {
        --fill: #096b36;
      }
      .failed {
        --fill: #a3123f;
      }
    `,
  ];

  @property({ attribute: false }) finding: Finding = { status: 'checking' };
  @property() matchId = '';

  readonly #locale = new Locale(this, STRINGS);

  protected override render(): TemplateResult {
    const { status } = this.finding;
    return html`<div aria-live="polite">
      <button
        class="button ${status}"
        part="button"
        ?disabled=${status === 'checking'}
        @click=${this.#open}
      >
        ${icon(SHIELD + SIGNS[status])} ${this.#locale.t.badges[status]}
      </button>
    </div>`;
  }

  #open(): void {
    const body = html`<arena-certificate
      .finding=${this.finding}
      .matchId=${this.matchId}
      @check-again=${() => this.#checkAgain()}
    ></arena-certificate>`;
    openDialog(this, { heading: this.#locale.t.heading, body });
  }

  #checkAgain(): void {
    openDialog(this);
    fire(this, 'check-again');
  }
}

define('arena-badge', ArenaBadge);
