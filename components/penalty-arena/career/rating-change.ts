import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { PastMatch } from '../../../party/arena/rules/ladder/history.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { Locale } from '../../core/locale.ts';
import { delta, deltaStyles } from './delta.ts';
import { strings } from './strings.ts';

/** What a match did to the rating. It shows nothing until `last` is the match that `matchId` names. */
export class RatingChange extends InnerElement {
  static override styles = [
    baseStyles,
    deltaStyles,
    css`
      :host {
        display: contents;
      }
      p {
        display: flex;
        flex-wrap: wrap;
        gap: 0 8px;
        align-items: center;
        justify-content: center;
        font-size: 14px;
      }
      b {
        font: 400 22px/1.1 var(--_font-display);
      }
      .delta {
        animation: land 400ms cubic-bezier(0.34, 1.56, 0.64, 1);
      }
      @keyframes land {
        from {
          scale: 0;
        }
      }
    `,
  ];

  @property({ attribute: false }) last?: PastMatch | null;
  @property({ attribute: false }) matchId?: string;

  readonly #locale = new Locale(this, strings);

  protected override render(): TemplateResult | typeof nothing {
    const { last } = this;
    if (last?.kind !== 'rated' || last.matchId !== this.matchId || last.result === 'void') {
      return nothing;
    }
    const { t } = this.#locale;
    const { change } = last;
    if (!change) return html`<p role="status">${t.sameRival}</p>`;
    return html`<p role="status">
      ${change.isProvisional ? t.provisionalRating : t.rating} <b>${change.rating}</b>
      ${delta(change.delta)}
    </p>`;
  }
}

define('arena-rating-change', RatingChange);
