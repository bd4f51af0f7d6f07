import { css, html } from 'lit';
import { property } from 'lit/decorators.js';
import type { Reveal } from '../../../party/arena/rules/events.ts';
import type { MatchView } from '../../../party/arena/rules/view.ts';
import { ArenaPart, partStyles } from '../part.ts';
import { prompt, round, verdict, type Note } from './commentary.ts';
import { isYourMove } from './standpoint.ts';

/** Two lines: whose move it is and in which role, then where the match stands. */
export class ArenaPrompt extends ArenaPart {
  static override styles = [
    partStyles,
    css`
      h2 {
        font: clamp(18px, 5.4cqw, 21px) / 21px var(--_font-display);
      }
      .yours {
        color: var(--_accent, #ffe03d);
      }
      .note {
        color: var(--_accent, #b6f23a);
      }
      p {
        color: var(--soft);
        font-size: 13px;
        line-height: 1.25;
      }
      .warning {
        color: var(--_accent, #ffb3c1);
      }
      @container game (min-width: 700px) and (min-height: 480px) {
        h2 {
          margin-bottom: 4px;
          font-size: clamp(20px, 2.4cqw, 30px);
          line-height: 1.1;
        }
        p {
          font-size: clamp(13px, 1.4cqw, 16px);
          text-wrap: balance;
        }
      }
    `,
  ];

  @property({ attribute: false }) view: MatchView | undefined;
  /** The kick on the screen, which is what the words are about while it lasts. */
  @property({ attribute: false }) reveal: Reveal | undefined;
  @property({ type: Boolean }) decided = false;
  @property({ type: Boolean }) sent = false;
  @property({ attribute: false }) note: Note | undefined;

  protected override render(): unknown {
    const { view, reveal, note, text } = this;
    if (!view) return undefined;
    if (reveal) {
      const title = this.decided ? verdict(text, view, reveal) : text.prompts.revealing;
      return html`<h2>${title}</h2>
        <p>${text.skip}</p>`;
    }
    if (note) {
      return html`<h2 class="note">${note.title}</h2>
        <p>${note.detail}</p>`;
    }
    const last = view.history.at(-1);
    const missed = view.you?.missed ?? 0;
    const standing = [round(text, view), last && verdict(text, view, last)].filter(Boolean);
    return html`
      <h2 class=${isYourMove(view) && !this.sent ? 'yours' : ''}>
        ${this.sent ? text.prompts.sent : prompt(text, view)}
      </h2>
      ${
        missed
          ? html`<p class="warning">${text.missed(view.config.autoPlayLimit - missed)}</p>`
          : html`<p>${standing.join(' · ')}</p>`
      }
    `;
  }
}
