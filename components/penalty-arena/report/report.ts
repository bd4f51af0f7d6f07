import { css, html, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { REPORT_REASONS, type ReportReason } from '../../../party/arena/rules/intents.ts';
import type { Result } from '../../../party/platform/rules/result.ts';
import { AccountScreen } from '../../account/screen.ts';
import { define } from '../../core/define.ts';
import { moveFocus } from '../../core/focus.ts';
import { Locale } from '../../core/locale.ts';
import { HEADING, STRINGS } from './strings.ts';

type Send = (intent: { type: 'match.report'; reason: ReportReason }) => Promise<Result<unknown>>;

/** Reports the opponent for one of a few reasons, through the match's own socket. */
export default class ArenaReport extends AccountScreen {
  static override styles = [
    AccountScreen.styles,
    css`
      [role='radiogroup'] {
        display: grid;
        gap: 8px;
      }
      .row {
        min-height: 48px;
        cursor: pointer;
      }
      .row:has(:checked) {
        box-shadow: inset 0 0 0 2px var(--_action);
      }
      input {
        flex: none;
        width: 20px;
        height: 20px;
        margin: 0;
        accent-color: var(--_action);
      }
    `,
  ];

  readonly heading = HEADING;

  @property({ attribute: false }) send?: Send;

  @state() private reason?: ReportReason;
  @state() private outcome?: 'thanks' | 'already';

  readonly #locale = new Locale(this, STRINGS);

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    if (this.outcome) {
      return html`<p class="success centred" tabindex="-1">${t[this.outcome]}</p>
        <button class="button" part="button" @click=${() => this.account.close()}>
          ${t.done}
        </button>`;
    }
    return html`
      <h3 id="question">${t.question}</h3>
      <div role="radiogroup" aria-labelledby="question">
        ${REPORT_REASONS.map(
          (reason) =>
            html`<label class="row">
              <input type="radio" name="reason" @change=${() => (this.reason = reason)} />
              ${t.reasons[reason]}
            </label>`,
        )}
      </div>
      <small class="centred">${t.privacy}</small>
      ${this.renderProblem()}
      <button
        class="button ${this.reason ? 'danger' : ''}"
        part="button"
        ?disabled=${!this.reason}
        @click=${this.#report}
      >
        ${this.isBusy ? t.sending : t.send}
      </button>
    `;
  }

  async #report(): Promise<void> {
    const { reason, send } = this;
    if (!reason || !send || this.isBusy) return;
    this.isBusy = true;
    this.problem = undefined;
    const reply = await send({ type: 'match.report', reason });
    this.isBusy = false;
    if (reply.ok) this.outcome = 'thanks';
    else if (reply.error.code === 'already_reported') this.outcome = 'already';
    else this.problem = reply.error;
    await this.updateComplete;
    moveFocus(this.renderRoot.querySelector('.success'));
  }
}

define('arena-report', ArenaReport);
