import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { EMOTES, type Emote } from '../../../party/arena/rules/emotes.ts';
import type { Seat } from '../../../party/arena/rules/seat.ts';
import type { Result } from '../../../party/platform/rules/result.ts';
import { networkTransport, type Clock } from '../../client/transport.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { deviceStore } from '../../core/browser-store.ts';
import { define } from '../../core/define.ts';
import { icon, ICONS } from '../../core/icons.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { Locale } from '../../core/locale.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import { styles } from './emotes.styles.ts';
import { face } from './faces.ts';
import { STRINGS } from './strings.ts';

type Speaker = 'you' | 'rival';
type Remark = Emote | 'tooMany' | 'unsent';
type Send = (intent: { type: 'match.emote'; emote: Emote }) => Promise<Result<unknown>>;

export const BUBBLE_MS = 3_000;

const MUTED = 'arena-emotes-muted';
const SPEECH = 'M4 5h16v11h-8l-5 4v-4H4ZM9 10.5h0M15 10.5h0';

/** A button that sends preset emotes, and the bubbles in which both players' appear below it. */
export class ArenaEmotes extends InnerElement {
  static override styles = [baseStyles, buttonStyles, styles];

  @property({ attribute: false }) send?: Send;
  @property({ attribute: false }) seat?: Seat;
  /** The room's latest `match.emote`. Each new object is shown once. */
  @property({ attribute: false }) heard?: { seat: Seat; emote: Emote };
  @property({ attribute: false }) clock: Clock = networkTransport().clock;

  @state() private isOpen = false;
  @state() private isMuted = deviceStore.get(MUTED) !== undefined;
  @state() private remarks: Partial<Record<Speaker, Remark>> = {};

  readonly #locale = new Locale(this, STRINGS);
  readonly #timers: Partial<Record<Speaker, () => void>> = {};

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#show('you');
    this.#show('rival');
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('heard') || !this.heard) return;
    const { seat, emote } = this.heard;
    if (seat === this.seat) this.#show('you', emote);
    else if (!this.isMuted) this.#show('rival', emote);
  }

  protected override render(): TemplateResult {
    return html`
      <button
        class="button round"
        part="button"
        aria-label=${this.#locale.t.open}
        aria-expanded=${this.isOpen}
        @click=${() => (this.isOpen = !this.isOpen)}
        @keydown=${this.#closeOnEscape}
      >
        ${icon(SPEECH)}
      </button>
      <div class="bubbles" aria-live="polite">${this.#bubble('rival')}${this.#bubble('you')}</div>
      ${this.isOpen ? this.#tray() : nothing}
    `;
  }

  #tray(): TemplateResult {
    const { t } = this.#locale;
    return html`<div class="tray" role="group" aria-label=${t.open} @keydown=${this.#closeOnEscape}>
      ${EMOTES.map(
        (emote) =>
          html`<button @click=${() => this.#say(emote)}>${face(emote)}${t.emotes[emote]}</button>`,
      )}
      <button class="mute" aria-pressed=${this.isMuted} @click=${this.#toggleMute}>
        ${icon(ICONS.muted)}${t.mute}
      </button>
    </div>`;
  }

  #bubble(speaker: Speaker): unknown {
    const remark = this.remarks[speaker];
    const { t } = this.#locale;
    if (!remark) return nothing;
    if (remark === 'tooMany' || remark === 'unsent') {
      return html`<p class="bubble">${t[remark]}</p>`;
    }
    return html`<p class="bubble ${speaker}">
      ${face(remark)}<span><small>${t[speaker]}</small> ${t.emotes[remark]}</span>
    </p>`;
  }

  async #say(emote: Emote): Promise<void> {
    this.#close();
    const reply = await this.send?.({ type: 'match.emote', emote });
    if (!reply?.ok) this.#show('you', reply?.error.code === 'rate_limited' ? 'tooMany' : 'unsent');
  }

  #show(speaker: Speaker, remark?: Remark): void {
    this.#timers[speaker]?.();
    this.remarks = { ...this.remarks, [speaker]: remark };
    if (!remark || !this.isConnected) return;
    this.#timers[speaker] = this.clock.at(this.clock.now() + BUBBLE_MS, () => this.#show(speaker));
  }

  #toggleMute(): void {
    this.isMuted = !this.isMuted;
    if (this.isMuted) deviceStore.set(MUTED, 'yes');
    else deviceStore.delete(MUTED);
    this.#show('rival');
  }

  #closeOnEscape(press: KeyboardEvent): void {
    if (press.key !== 'Escape' || !this.isOpen) return;
    press.stopPropagation();
    this.#close();
  }

  #close(): void {
    this.isOpen = false;
    this.renderRoot.querySelector('button')?.focus({ preventScroll: true });
  }
}

define('arena-emotes', ArenaEmotes);
