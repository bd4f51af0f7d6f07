import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { DIRECTIONS, type Direction } from '../../../party/arena/rules/cards.ts';
import { QUEUES, type Queue } from '../../../party/arena/rules/config.ts';
import type { BotLevel } from '../../../party/arena/rules/match.ts';
import type { Me } from '../../../party/player/protocol.ts';
import { hasPass } from '../../account/switches.ts';
import { fire } from '../../core/events.ts';
import { moveFocus } from '../../core/focus.ts';
import { icon } from '../../core/icons.ts';
import { Locale } from '../../core/locale.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import { ball } from '../../core/art/ball.ts';
import { logo } from '../art/logo.ts';
import { ArenaPart, partStyles } from '../part.ts';
import { screenStyles } from '../screen.styles.ts';
import { styles } from './lobby.styles.ts';
import { LOBBY_STRINGS } from './strings.ts';

const ICONS = {
  help: 'M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 20h0',
  friend: 'M9 4a3 3 0 1 0 .1 0M2 21a7 7 0 0 1 14 0M19 7v6M16 10h6',
  level: 'M7 5h10q3 0 3 3v9q0 3-3 3H7q-3 0-3-3V8q0-3 3-3M12 2v3M9 11v2M15 11v2',
  ranking: 'M7 3h10v7a5 5 0 0 1-10 0ZM7 6H2q0 6 5 6M17 6h5q0 6-5 6M12 15v6M8 21h8',
  career: 'M3 18l6-7 4 4 8-9M15 5h6v6',
  pass: 'M12 2l3 7 7 1-5 5 1 7-6-4-6 4 1-7-5-5 7-1Z',
  locker: 'M8 3 2 7l2 5 3-1v10h10V11l3 1 2-5-6-4q-4 4-8 0',
  inbox: 'M2 5h20v14H2ZM3 6l9 7 9-7',
};

export type Opponent = 'human' | 'bot';
export type Place = 'wallet' | 'friend' | 'ranking' | 'career' | 'pass' | 'locker' | 'inbox';

/** What the player waits for: another player, a match that is already theirs, or the server. */
export type Wait = 'searching' | 'alone' | 'entering' | 'stalled';

/**
 * The first screen, and the wait for a match. It needs no server.
 *
 * @fires seek - With `human` or `bot`.
 * @fires choose - With `{queue}` or `{level}`.
 * @fires visit - With a `Place`.
 * @fires go-home - The wait was cancelled.
 */
export class ArenaLobby extends ArenaPart {
  static override styles = [partStyles, buttonStyles, screenStyles, styles];

  @property() wait: Wait | undefined;

  @property() queue: Queue = 'classic';
  @property() level: BotLevel = 'random';
  /** Absent for a visitor with no session. */
  @property({ attribute: false }) me: Me | undefined;
  /** To the terms and the privacy policy. */
  @property({ attribute: false }) links: TemplateResult | undefined;

  @state() private isTeaching = false;

  readonly #words = new Locale(this, LOBBY_STRINGS);

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('wait') && this.wait !== 'alone') {
      moveFocus(this.renderRoot.querySelector<HTMLElement>('.desk'));
    }
  }

  protected override render(): TemplateResult {
    const { text, me } = this;
    const wait = this.wait === 'alone' ? 'searching' : this.wait;
    const hint = wait ? text.waitHints[wait] : text.queues[this.queue].hint;
    return html`
      <div class="screen">
        <div class="bar" ?inert=${!!wait}>
          <button
            class="button round"
            part="button"
            aria-label=${text.howToPlay}
            @click=${() => (this.isTeaching = true)}
          >
            ${icon(ICONS.help)}
          </button>
          <vira-mute></vira-mute>
          ${this.#entry('inbox', me?.inbox.unclaimed)}
          <vira-balance
            .value=${me?.balances.vira}
            @open-wallet=${() => fire(this, 'visit', 'wallet')}
          ></vira-balance>
        </div>
        <div class="rails" ?inert=${!!wait}>
          ${this.#entry('ranking')}${this.#entry('career')}
          ${hasPass(me, 'arena') ? this.#entry('pass', me?.pass.games.arena?.claimable) : nothing}${this.#entry('locker')}
        </div>
        <header>
          <slot name="logo"
            ><svg viewBox="-130 -62 260 116" role="img" aria-label="Vira Arena">
              ${guard([], logo)}
            </svg></slot
          >
        </header>
        <arena-pitch no-ball>
          <div class="fan">
            ${DIRECTIONS.map((card) => html`<arena-card .card=${card}></arena-card>`)}
          </div>
        </arena-pitch>
        <div class="desk" tabindex="-1">
          <div role="status">
            <h2>${wait ? text[wait] : text.title}</h2>
            <p class="aside">${this.wait === 'alone' ? this.#words.t.alone : hint}</p>
          </div>
          ${wait ? this.#waiting() : this.#choices()}
        </div>
      </div>
      ${this.isTeaching ? this.#lessons() : nothing}
    `;
  }

  #entry(place: Exclude<Place, 'wallet'>, news = 0): TemplateResult {
    const name = this.#words.t[place];
    return html`<button
      class="${place === 'friend' ? 'button side' : 'entry'} ${place}"
      aria-label=${news ? `${name} (${news})` : name}
      @click=${() => fire(this, 'visit', place)}
    >
      ${icon(ICONS[place])}<span>${name}</span><i ?hidden=${!news}>${news}</i>
    </button>`;
  }

  #bot(): TemplateResult {
    const { t } = this.#words;
    const pick = ({ target }: { target: HTMLSelectElement }): void =>
      fire(this, 'choose', { level: target.value });
    return html`<div class="row">
      <button class="button second" part="button" @click=${() => fire(this, 'seek', 'bot')}>
        ${this.text.playBot}
      </button>
      <div class="button side" part="button">
        ${icon(ICONS.level)}<span aria-hidden="true">${t.levels[this.level]}</span>
        <select aria-label=${t.level} @change=${pick}>
          ${Object.entries(t.levels).map(
            ([level, name]) =>
              html`<option value=${level} .selected=${level === this.level}>${name}</option>`,
          )}
        </select>
      </div>
    </div>`;
  }

  #choices(): TemplateResult {
    const { text } = this;
    return html`
      <div class="queues" role="radiogroup" aria-label=${text.queue}>
        ${QUEUES.map(
          (queue) =>
            html`<label>
              <input
                type="radio"
                name="queue"
                .checked=${queue === this.queue}
                @change=${() => fire(this, 'choose', { queue })}
              />
              <span>${text.queues[queue].name}</span>
            </label>`,
        )}
      </div>
      <div class="row">
        <button
          class="button primary"
          part="button primary-button"
          @click=${() => fire(this, 'seek', 'human')}
        >
          ${text.playOnline}
        </button>
        ${this.#entry('friend')}
      </div>
      ${this.#bot()}
      <footer>${this.links}</footer>
    `;
  }

  #waiting(): TemplateResult {
    const bouncing = html`<svg viewBox="-17 -17 34 34">${ball()}</svg>`;
    return html`
      <div class="row dribble ${this.wait}" aria-hidden="true">
        ${bouncing}${bouncing}${bouncing}
      </div>
      ${this.wait === 'alone' ? this.#bot() : nothing}
      <div class="row">
        <button class="button cancel" part="button" @click=${() => fire(this, 'go-home')}>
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
