import { css, html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { copyText } from '../../account/clipboard.ts';
import { define } from '../../core/define.ts';
import { AdminPage } from './page.ts';
import { kitStrings, type KitStrings } from './strings.ts';
import { kitStyles } from './styles.ts';

/** Text with a button that copies it. With `secret`, it warns that it is shown only once. */
export class CopyBox extends AdminPage<KitStrings> {
  static override styles = [
    kitStyles,
    css`
      :host {
        gap: 8px;
      }
      .row {
        flex-wrap: nowrap;
        align-items: start;
      }
      pre {
        flex: 1;
        min-height: 44px;
      }
    `,
  ];

  @property() text = '';
  @property({ type: Boolean }) secret = false;
  @state() private isCopied = false;

  protected readonly strings = kitStrings;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('text')) this.isCopied = false;
  }

  protected renderPage(): unknown {
    const { t } = this;
    return html`${this.secret ? html`<p class="notice warn" role="status">${t.shownOnce}</p>` : nothing}
      <div class="row">
        <pre>${this.text}</pre>
        <button type="button" class="button" aria-live="polite" @click=${this.#copy}>
          ${this.isCopied ? t.copied : t.copy}
        </button>
      </div>`;
  }

  async #copy(): Promise<void> {
    this.isCopied = await copyText(this.text, this.renderRoot.querySelector('pre'));
  }
}

define('admin-copy', CopyBox);
