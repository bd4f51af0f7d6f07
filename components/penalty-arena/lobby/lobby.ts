import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { DIRECTIONS, type Direction } from '../../../party/arena/rules/cards.ts';
import { QUEUES, type Queue } from '../../../party/arena/rules/config.ts';
import { fire } from '../../core/events.ts';
import { moveFocus } from '../../core/focus.ts';
import { icon } from '../../core/icons.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import { ball } from '../../core/art/ball.ts';
import { logo } from '../art/logo.ts';
import { ArenaPart, partStyles } from '../part.ts';
import { screenStyles } from '../screen.styles.ts';
import { styles } from './lobby.styles.ts';

const HELP_ICON = 'M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 20h0';

/** What the player waits for: another player, a match that is already theirs, or the server. */
export type Wait = 'searching' | 'entering' | 'stalled';

/**
 * The first screen, and the wait for a match. It needs no server.
 *
 * @fires seek - With `human` or `bot`.
 * @fires queue-pick - With the queue.
 * @fires open-wallet
 * @fires go-home - The wait was cancelled.
 */
export class ArenaLobby extends ArenaPart {
  static override styles = [partStyles, buttonStyles, screenStyles, styles];

  @property() wait: Wait | undefined;

  @property() queue: Queue = 'classic';
  @property({ attribute: false }) balance: number | undefined;
  /** To the terms and the privacy policy. */
  @property({ attribute: false }) links: TemplateResult | undefined;

  @state() private isTeaching = false;

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('wait')) moveFocus(this.renderRoot.querySelector<HTMLElement>('.desk'));
  }

  protected override render(): TemplateResult {
    const { text, wait } = this;
    return html`
      <div class="screen">
        <div class="bar" ?inert=${wait !== undefined}>
          ${this.links}
          <vira-balance
            .value=${this.balance}
            @open-wallet=${() => fire(this, 'open-wallet')}
          ></vira-balance>
        </div>
        <header>
          <svg viewBox="-130 -62 260 116" role="img" aria-label="Vira Arena">
            ${guard([], logo)}
          </svg>
        </header>
        <arena-pitch no-ball>
          <div class="fan">
            ${DIRECTIONS.map((card) => html`<arena-card .card=${card}></arena-card>`)}
          </div>
        </arena-pitch>
        <div class="desk" tabindex="-1">
          <div role="status">
            <h2>${wait ? text[wait] : text.title}</h2>
            <p class="aside">${wait ? text.waitHints[wait] : text.queues[this.queue].hint}</p>
          </div>
          ${wait ? this.#waiting() : this.#choices()}
        </div>
      </div>
      ${this.isTeaching ? this.#lessons() : nothing}
    `;
  }

  #choices(): TemplateResult {
    const { text } = this;
    const seek = (opponent: string) => () => fire(this, 'seek', opponent);
    return html`
      <div class="queues" role="radiogroup" aria-label=${text.queue}>
        ${QUEUES.map(
          (queue) =>
            html`<label>
              <input
                type="radio"
                name="queue"
                .checked=${queue === this.queue}
                @change=${() => fire(this, 'queue-pick', queue)}
              />
              <span>${text.queues[queue].name}</span>
            </label>`,
        )}
      </div>
      <div class="row">
        <button class="button primary" @click=${seek('human')}>${text.playOnline}</button>
      </div>
      <div class="row">
        <button
          class="button round"
          aria-label=${text.howToPlay}
          @click=${() => (this.isTeaching = true)}
        >
          ${icon(HELP_ICON)}
        </button>
        <button class="button second" @click=${seek('bot')}>${text.playBot}</button>
        <vira-mute></vira-mute>
      </div>
    `;
  }

  #waiting(): TemplateResult {
    const bouncing = html`<svg viewBox="-17 -17 34 34">${ball()}</svg>`;
    return html`
      <div class="row dribble ${this.wait}" aria-hidden="true">
        ${bouncing}${bouncing}${bouncing}
      </div>
      <div class="row">
        <button class="button second" @click=${() => fire(this, 'go-home')}>
          ${this.text.cancel}
        </button>
        <vira-mute></vira-mute>
      </div>
    `;
  }

  #lessons(): TemplateResult {
    const { text } = this;
    const example = (kick: Direction, defence: Direction, word: string): TemplateResult => html`
      <div class="example">
        <arena-card .card=${kick}></arena-card><arena-card .card=${defence}></arena-card>
        <b>${word}</b>
      </div>
    `;
    return html`
      <vira-dialog heading=${text.howToPlay} closable @close=${() => (this.isTeaching = false)}>
        <div class="row" aria-hidden="true">
          ${example('left', 'right', text.goal)}${example('center', 'center', text.saved)}
        </div>
        <ol tabindex="0" aria-label=${text.howToPlay}>
          ${text.lessons.map(([title, words]) => html`<li><b>${title}</b> ${words}</li>`)}
        </ol>
        <p class="aside">${text.controls}</p>
      </vira-dialog>
    `;
  }
}
