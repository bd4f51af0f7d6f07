import { css, html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import { fire } from '../../core/events.ts';
import { moveFocus } from '../../core/focus.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import { ArenaPart, partStyles } from '../part.ts';
import { ending } from './commentary.ts';
import { scoreOf, teamOf } from './standpoint.ts';

/**
 * Why the match ended, and how you did.
 *
 * @fires go-home
 */
export class ArenaResult extends ArenaPart {
  static override styles = [
    partStyles,
    buttonStyles,
    css`
      :host {
        display: contents;
      }
      h2 {
        margin-top: 4px;
        font: clamp(19px, 2.4cqw, 28px) / 1.1 var(--_font-display);
      }
      .summary {
        display: grid;
        gap: 10px;
        justify-items: center;
        padding-block: 4px;
      }
      ul {
        display: flex;
        gap: 10px;
      }
      li {
        min-width: 108px;
        padding: 6px 14px;
        border: 2px solid var(--_panel-rim);
        border-radius: 16px;
        background: var(--_ink);
        color: var(--soft);
        font-size: 14px;
      }
      b {
        display: block;
        color: #ffe03d;
        font: 30px / 1 var(--_font-display);
      }
      .button {
        font-size: 17px;
      }
    `,
  ];

  @property({ attribute: false }) view: MatchView | undefined;

  /** The heading, not a button: an Enter meant for the last card must not start another match. */
  protected override firstUpdated(): void {
    moveFocus(this.renderRoot.querySelector('h2'));
  }

  protected override render(): unknown {
    const { view, text } = this;
    if (!view?.outcome) return undefined;
    const { headline, reason } = ending(text, view, view.outcome);
    const saves = view.history.filter((kick) => teamOf(view, kick.kicker) !== 'you' && !kick.goals);
    const tally = (count: number, name: (count: number) => string): TemplateResult =>
      html`<li><b>${count}</b> ${name(count)}</li>`;
    return html`
      <h2 tabindex="-1"><span class="visually-hidden">${headline}</span> ${reason}</h2>
      <div class="summary">
        <ul ?hidden=${view.history.length === 0}>
          ${tally(scoreOf(view).you, text.goals)} ${tally(saves.length, text.saves)}
        </ul>
        <button class="button" @click=${() => fire(this, 'go-home')}>${text.home}</button>
      </div>
    `;
  }
}
