import { css, html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { fire } from '../../core/events.ts';
import { isUnseen, watchVisibility } from '../../core/visibility.ts';
import { ArenaPart, partStyles } from '../part.ts';

const TICK_MS = 100;
const URGENT_SECONDS = 5;

/**
 * A ring that empties towards a deadline. It only shows the time: the server acts on it.
 *
 * @fires clock-urgent - Once for each of the last five seconds.
 */
export class ArenaClock extends ArenaPart {
  static override styles = [
    partStyles,
    css`
      :host {
        display: block;
      }
      svg {
        width: 100%;
        color: #b6f23a;
        font: 21px var(--_font-display);
      }
      .theirs {
        color: var(--_shade-7);
      }
      .urgent {
        color: #ff6b81;
        animation: throb 0.5s infinite alternate;
      }
      @keyframes throb {
        to {
          transform: scale(1.1);
        }
      }
    `,
  ];

  /** On the server's clock. Without it the ring stands full, with no number. */
  @property({ attribute: false }) endsAt: number | undefined;
  @property({ attribute: false }) fullMs = 1;
  /** Reads the server's clock. */
  @property({ attribute: false }) now: () => number = Date.now;
  @property({ type: Boolean }) yours = false;

  #ticking: ReturnType<typeof setTimeout> | undefined;
  #lastSeconds = Infinity;

  constructor() {
    super();
    watchVisibility(this, () => this.requestUpdate());
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#ticking);
  }

  get #leftMs(): number {
    return Math.max(0, Math.min(this.fullMs, (this.endsAt ?? Infinity) - this.now()));
  }

  get #seconds(): number {
    return Math.ceil(this.#leftMs / 1000);
  }

  get #urgent(): boolean {
    return this.yours && this.#seconds <= URGENT_SECONDS;
  }

  protected override updated(): void {
    if (this.#urgent && this.#seconds < this.#lastSeconds)
      fire(this, 'clock-urgent', this.#seconds);
    this.#lastSeconds = this.#seconds;
    clearTimeout(this.#ticking);
    if (this.endsAt === undefined || !this.isConnected || isUnseen(this)) return;
    this.#ticking = setTimeout(() => this.requestUpdate(), TICK_MS);
  }

  protected override render(): TemplateResult {
    const running = this.endsAt !== undefined;
    // Said once, since a timer is not read out and the ticks may be muted.
    const warning = running && this.#urgent ? this.text.seconds(URGENT_SECONDS) : '';
    const tone = this.yours ? '' : 'theirs';
    return html`
      <svg
        viewBox="-26 -26 52 52"
        class=${this.#urgent ? 'urgent' : tone}
        role="timer"
        aria-hidden=${!running}
        aria-label=${this.text.seconds(this.#seconds)}
      >
        <circle r="25" fill="#0b1240" stroke="#fff" stroke-width="1.5" />
        <g fill="none" stroke-width="5" transform="rotate(-90)">
          <circle r="19" stroke="#2c3a8f" />
          <circle
            r="19"
            stroke="currentColor"
            pathLength="100"
            stroke-dasharray="${Math.ceil((100 * this.#leftMs) / this.fullMs)} 101"
          />
        </g>
        <text y="7.3" fill="#fff" text-anchor="middle">${running ? this.#seconds : '×'}</text>
      </svg>
      <span class="visually-hidden" aria-live="assertive">${warning}</span>
    `;
  }
}
