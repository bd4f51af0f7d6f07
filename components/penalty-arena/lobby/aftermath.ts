import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { LadderSummary } from '../../../party/arena/protocol.ts';
import { define } from '../../core/define.ts';
import { fire } from '../../core/events.ts';
import { icon } from '../../core/icons.ts';
import { Locale } from '../../core/locale.ts';
import '../career/rating-change.ts';
import { ArenaResult } from '../match/result.ts';
import { AFTERMATH_STRINGS } from './aftermath.strings.ts';
import { rematchButton, type RematchStage } from './rematch.ts';

const HOME_ICON = 'M3 11l9-8 9 8M6 10v10h12V10';
const REPLAY_ICON = 'M8 5v14l11-7Z';
const FLAG_ICON = 'M5 21V4h14l-3 5 3 5H5';

/**
 * A player's own result, with what can follow it.
 *
 * @fires coach
 * @fires replay
 * @fires rematch
 * @fires report
 */
export class ArenaAftermath extends ArenaResult {
  static override styles = [
    ArenaResult.styles,
    css`
      .summary {
        gap: 6px;
      }
      .ways {
        gap: 6px;
      }
      .ways .button:not(.round) {
        padding-inline: 0.45em;
        font-size: clamp(15px, 4.6cqw, 17px);
      }
      .challenged {
        color: var(--_accent, #ffe03d);
        font: 17px var(--_font-display);
      }
      @container game (max-width: 359px) {
        .ways:has(> :nth-child(5)) .replay {
          display: none;
        }
      }
      .open {
        position: absolute;
      }
    `,
  ];

  @property() matchId: string | undefined;
  @property({ attribute: false }) lastRated: LadderSummary['last'] | undefined;
  /** Absent against a bot. */
  @property() stage: RematchStage | undefined;

  readonly #words = new Locale(this, AFTERMATH_STRINGS);

  protected override renderWays(): TemplateResult {
    const { view, stage } = this;
    const { t } = this.#words;
    const round = (event: string, name: string, path: string): TemplateResult =>
      html`<button
        class="button round ${event}"
        part="button"
        aria-label=${name}
        title=${name}
        @click=${() => fire(this, event)}
      >
        ${icon(path)}
      </button>`;
    return html`
      <arena-rating-change .last=${this.lastRated} .matchId=${this.matchId}></arena-rating-change>
      ${stage ? html`<p role="status" class=${stage}>${t.stages[stage]}</p>` : nothing}
      <div class="ways">
        ${round('go-home', this.text.home, HOME_ICON)}
        ${view?.history.length ? round('replay', t.replay, REPLAY_ICON) : nothing}
        <button
          class="button"
          part="button"
          ?hidden=${!view?.history.length}
          @click=${() => fire(this, 'coach')}
        >
          ${t.coach}
        </button>
        ${
          stage && view?.kind === 'rated'
            ? rematchButton(t, stage, () => fire(this, 'rematch'))
            : nothing
        }
        ${stage ? round('report', t.report, FLAG_ICON) : nothing}
      </div>
    `;
  }
}

define('arena-aftermath', ArenaAftermath);
