import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import { ArenaPart, partStyles } from '../part.ts';
import { seatOf } from './standpoint.ts';

/** Says that the opponent is away, and counts down the wait. It is empty while they are here. */
export class ArenaAbsence extends ArenaPart {
  static override styles = [
    partStyles,
    css`
      p {
        display: grid;
        justify-items: center;
        padding: 0 6px 6px;
        border: 2px solid #ff8fa3;
        border-radius: 14px;
        background: #3c0d2b;
        font-size: clamp(12px, 2cqh, 15px);
        line-height: 1.15;
        text-align: center;
      }
      arena-clock {
        width: 42px;
        margin: -20px 0 2px;
      }
    `,
  ];

  @property({ attribute: false }) view: MatchView | undefined;
  @property({ attribute: false }) now: () => number = Date.now;

  protected override render(): TemplateResult {
    const { view, text } = this;
    const endsAt = view?.players[seatOf(view, 'opponent')].graceEndsAt ?? null;
    return html`<div role="status">
      ${
        view && endsAt !== null
          ? html`<p>
              <arena-clock .endsAt=${endsAt} .fullMs=${view.config.graceMs} .now=${this.now}>
              </arena-clock>
              ${view.phase === 'waiting' ? text.awaited : text.away(view.config.forfeitOnDisconnect)}
            </p>`
          : nothing
      }
    </div>`;
  }
}
