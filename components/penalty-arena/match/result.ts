import { css, html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Takings } from '../../../party/arena/rules/slice.ts';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import { coin } from '../../account/coin.ts';
import { fire } from '../../core/events.ts';
import { moveFocus } from '../../core/focus.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import { ArenaPart, partStyles } from '../part.ts';
import { ending } from './commentary.ts';
import { scoreOf, teamOf } from './standpoint.ts';

/**
 * Why the match ended, how you did, and what you won.
 *
 * @fires go-home
 * @fires open-boxes
 */
export class ArenaResult extends ArenaPart {
  static override styles: CSSResultGroup = [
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
        gap: 8px;
        justify-items: center;
        padding-block: 4px;
      }
      ul,
      .ways {
        display: flex;
        align-items: center;
        gap: 8px;
      }
      li {
        --_accent: initial;

        min-width: 76px;
        padding: 6px 10px;
        border: 2px solid var(--_panel-rim);
        border-radius: 16px;
        background: var(--_ink);
        color: var(--_shade-8);
        font-size: 14px;
      }
      b {
        display: block;
        color: var(--_accent, #ffe03d);
        font: 30px / 1 var(--_font-display);
      }
      .prize {
        border-color: #ffd21f;
        white-space: nowrap;
      }
      .coin {
        display: inline;
        width: 0.8em;
        margin-right: 3px;
      }
      p {
        max-width: 340px;
        font-size: 14px;
        line-height: 1.2;
        text-wrap: balance;
      }
      .button {
        padding-inline: 0.7em;
        font-size: 17px;
        white-space: nowrap;
      }
      .remarks {
        max-width: 290px;
      }
      .remarks .button {
        flex: none;
      }
      /* In a short box, the scoreboard has the goals and the pitch needs the room. */
      @container game ((max-height: 620px) and (max-width: 699px)) or (max-height: 479px) {
        li:not(.prize) {
          display: none;
        }
        .prize {
          padding-block: 2px;
        }
        b {
          display: inline;
          font-size: 22px;
        }
      }
    `,
  ];

  @property({ attribute: false }) view: MatchView | undefined;
  /** Absent until the match's settlement has reached the player. */
  @property({ attribute: false }) takings: Takings | undefined;

  /** The heading, not a button: an Enter meant for the last card must not start another match. */
  protected override firstUpdated(): void {
    moveFocus(this.renderRoot.querySelector('h2'));
  }

  protected override render(): unknown {
    const { view, takings, text } = this;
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
          ${takings?.vira ? this.#prize(takings) : nothing}
        </ul>
        <div class="ways remarks">
          <p role="status">${takings ? this.#remarks(takings) : text.prize.pending}</p>
          <button
            class="button"
            part="button"
            ?hidden=${!takings?.box}
            @click=${() => fire(this, 'open-boxes')}
          >
            ${text.prize.openBox}
          </button>
        </div>
        ${this.renderWays()}
      </div>
    `;
  }

  protected renderWays(): TemplateResult {
    return html`<button class="button" part="button" @click=${() => fire(this, 'go-home')}>
      ${this.text.home}
    </button>`;
  }

  #prize({ vira, origin }: Takings): TemplateResult {
    const { name, earned } = this.text.prize;
    return html`<li class="prize">
      <b>${coin}+${vira}</b> ${origin === 'earned' ? earned : name}
    </li>`;
  }

  #remarks({ box, limit, returned }: Takings): string {
    const { prize } = this.text;
    const remarks = [
      box && prize.box,
      limit && prize.limits[limit],
      returned.length && prize.returned,
    ];
    return remarks.filter(Boolean).join(' ');
  }
}
