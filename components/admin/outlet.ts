import { provide } from '@lit/context';
import { css, html, LitElement, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { baseStyles } from '../core/base.styles.ts';
import { define } from '../core/define.ts';
import { deskContext, type Desk, type Toast } from './kit/desk.ts';
import { icon } from './kit/icons.ts';
import { followedLink } from './kit/route.ts';
import { kitStrings } from './kit/strings.ts';
import { themeStyles } from './kit/theme.styles.ts';

export type PageClass = new () => HTMLElement;

const TOAST_MS = 6000;

/**
 * Holds one page, gives it the desk and shows its toasts.
 *
 * @fires desk-navigate - A link or the page asks for another address.
 */
export class Outlet extends LitElement {
  static override styles = [
    baseStyles,
    themeStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        min-width: 0;
        padding: clamp(16px, 3vw, 32px);
      }
      .root {
        flex: 1;
        width: 100%;
        max-width: 1180px;
        margin-inline: auto;
      }
      .toasts {
        position: sticky;
        z-index: 5;
        bottom: 16px;
        display: flex;
        align-items: end;
        justify-content: center;
        height: 0;
      }
      .toast {
        --_focus: #fff;
        display: flex;
        align-items: center;
        padding-left: 16px;
        border-radius: 10px;
        background: var(--_night);
        color: #fff;
        font-weight: 600;
        overflow-wrap: anywhere;
        box-shadow: 0 8px 24px #0b124055;
      }
      .toast.bad {
        background: var(--_bad);
      }
      .toast p {
        padding-block: 10px;
      }
      .toast button {
        flex: none;
        width: 44px;
        height: 44px;
        padding: 13px;
        stroke: currentColor;
        stroke-width: 2;
      }
    `,
  ];

  @provide({ context: deskContext }) @property({ attribute: false }) desk!: Desk;
  @property({ attribute: false }) page?: PageClass;
  @state() private toast?: Toast;

  #shown?: HTMLElement;
  #keepToast?: () => void;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('desk') ?? this.desk;
    if (changed.has('page') || before.route.partner !== this.desk.route.partner) {
      this.#shown = this.page && new this.page();
    }
  }

  protected override render(): unknown {
    return html`<div class="root" @click=${this.#follow} @desk-toast=${this.#announce}>
        ${this.#shown}
      </div>
      <div class="toasts" role="status">
        ${this.toast ? this.#renderToast(this.toast) : nothing}
      </div>`;
  }

  #renderToast({ text, isBad }: Toast): unknown {
    return html`<div class="toast ${isBad ? 'bad' : ''}">
      <p>${text}</p>
      <button
        aria-label=${kitStrings[this.desk.language].close}
        @click=${() => (this.toast = undefined)}
      >
        ${icon('close')}
      </button>
    </div>`;
  }

  /** Bad news stays until it is dismissed. */
  #announce({ detail }: CustomEvent<Toast>): void {
    const { clock } = this.desk.api.transport;
    this.toast = detail;
    this.#keepToast?.();
    if (detail.isBad) return;
    this.#keepToast = clock.at(clock.now() + TOAST_MS, () => (this.toast = undefined));
  }

  #follow(event: MouseEvent): void {
    const detail = followedLink(event);
    if (!detail) return;
    this.dispatchEvent(new CustomEvent('desk-navigate', { detail, bubbles: true, composed: true }));
  }
}

define('admin-outlet', Outlet);
