import { css, html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import {
  MESSAGE_LENGTH,
  TOPICS,
  type Technical,
  type Topic,
} from '../../../party/support/rules/ticket.ts';
import { define } from '../../core/define.ts';
import { Locale } from '../../core/locale.ts';
import { BOOT_VERSION } from '../boot/version.ts';
import { FusionScreen } from '../screen.ts';
import { segments, segmentStyles } from '../segments.ts';
import { strings } from './strings.ts';

const TICKETS_SHOWN = 3;

const supportStyles = css`
  textarea {
    height: 112px;
    padding: 8px 12px;
    border: 2px solid var(--_ink);
    border-radius: 12px;
    background: #fff;
    color: var(--_shade-2);
    font: 600 16px/1.3 var(--_font-text);
    resize: none;
    user-select: text;
    -webkit-user-select: text;
  }
  summary {
    padding: 13px 0;
    font-size: 14px;
    cursor: pointer;
  }
  details small {
    overflow-wrap: anywhere;
  }
`;

/** Sends a support ticket, with the technical data that the player can read first. */
export default class SupportScreen extends FusionScreen {
  static override styles = [FusionScreen.styles, segmentStyles, supportStyles];

  readonly heading = { key: 'fusion.support.heading', 'pt-BR': 'Suporte', en: 'Support' };

  @state() private topic: Topic = 'bug';
  @state() private message = '';
  @state() private sentId?: string;

  readonly #locale = new Locale(this, strings);

  get #technical(): Technical {
    const { game, preferences } = this.game;
    return {
      game: game.localName,
      version: BOOT_VERSION,
      userAgent: navigator.userAgent.slice(0, 512),
      language: game.language,
      screen: `${game.clientWidth}×${game.clientHeight} @${devicePixelRatio.toFixed(2)}`,
      quality: preferences.quality,
    };
  }

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    return html`${segments({
        label: t.topic,
        options: TOPICS.map((topic) => [topic, t.topics[topic]]),
        value: this.topic,
        change: (topic) => (this.topic = topic),
      })}
      <label class="field">
        ${t.message}
        <textarea
          maxlength=${MESSAGE_LENGTH.max}
          .value=${live(this.message)}
          @input=${({ target }: Event) => (this.message = (target as HTMLTextAreaElement).value)}
        ></textarea>
        <small>${t.caution}</small>
      </label>
      <details>
        <summary>${t.technical}</summary>
        <small class="selectable">${Object.values(this.#technical).join(' · ')}</small>
      </details>
      ${this.renderProblem({ ...t.problems, too_short: t.tooShort })}
      ${this.sentId ? html`<p class="success selectable" role="status">${t.sent(this.sentId)}</p>` : nothing}
      <button
        class="button primary"
        part="button primary-button"
        ?disabled=${this.isBusy}
        @click=${this.#send}
      >
        ${t.send}
      </button>
      ${this.#history()}`;
  }

  #history(): TemplateResult | typeof nothing {
    const { t, language } = this.#locale;
    const tickets = this.me.support.supportTicketsRef.slice(0, TICKETS_SHOWN);
    if (tickets.length === 0) return nothing;
    return html`<h3>${t.history}</h3>
      <ul>
        ${tickets.map(
          ({ id, at, topic }) =>
            html`<li class="row">
              <span class="grow">${t.topics[topic]}<small class="selectable">${id}</small></span>
              ${new Date(at).toLocaleDateString(language)}
            </li>`,
        )}
      </ul>`;
  }

  async #send(): Promise<void> {
    const { topic, message } = this;
    this.sentId = undefined;
    if (message.trim().length < MESSAGE_LENGTH.min) {
      this.problem = { code: 'too_short', message };
      return;
    }
    const technical = this.#technical;
    const reply = await this.run({ type: 'support.submit', topic, message, technical });
    if (!reply) return;
    this.message = '';
    this.sentId = reply.result.id;
    this.game.track('support_submit', { topic });
  }
}

define('fusion-support', SupportScreen);
