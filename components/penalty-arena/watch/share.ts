import { css, html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { copyText } from '../../account/clipboard.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { icon } from '../../core/icons.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { Locale } from '../../core/locale.ts';
import { buttonStyles } from '../../core/theme.styles.ts';
import { dialogs } from '../match/dialogs.ts';
import { openDialog } from '../match/open-dialog.ts';
import { ArenaPart } from '../part.ts';
import { STRINGS } from './strings.ts';

const SHARE_ICON = 'M12 14V3M8 7l4-4 4 4M5 12v8h14v-8';

/** A match's link, to copy or to send. */
export class ArenaShare extends InnerElement {
  static override styles = [
    baseStyles,
    buttonStyles,
    css`
      :host {
        display: grid;
        gap: 10px;
        font-size: 14px;
        text-align: center;
      }
      input {
        width: 100%;
        height: 44px;
        padding: 0 10px;
        border: 2px solid var(--_panel-rim);
        border-radius: 12px;
        background: var(--_ink);
        color: #fff;
        font: inherit;
        text-overflow: ellipsis;
      }
      [role='status'] {
        min-height: 1.35em;
        margin-block: -4px -8px;
      }
    `,
  ];

  @property() link = '';

  @state() private said: 'copied' | 'copyByHand' | undefined;

  @query('input') private field?: HTMLInputElement;

  readonly #locale = new Locale(this, STRINGS);

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    return html`
      <p>${t.invitation}</p>
      <input readonly aria-label=${t.link} .value=${this.link} />
      <button class="button primary" part="button primary-button" @click=${this.#copy}>
        ${t.copy}
      </button>
      ${'share' in navigator ? html`<button class="button" part="button" @click=${this.#send}>${t.send}</button>` : nothing}
      <p role="status">${this.said && t[this.said]}</p>
    `;
  }

  async #copy(): Promise<void> {
    this.said = (await copyText(this.link, this.field)) ? 'copied' : 'copyByHand';
  }

  /** A frame may be denied the device's share sheet, and then the link is copied. */
  async #send(): Promise<void> {
    await navigator.share({ url: this.link }).catch(async (error: unknown) => {
      if ((error as Error).name !== 'AbortError') await this.#copy();
    });
  }
}

/** Opens `<arena-share>` in the match screen's dialog. */
export class ArenaShareButton extends ArenaPart {
  static override styles = [baseStyles, buttonStyles];

  @property() link = '';

  protected override render(): TemplateResult {
    const open = (): void => openDialog(this, dialogs.share(this.text, this.link));
    return html`<button
      class="button round"
      part="button"
      aria-label=${this.text.share}
      @click=${open}
    >
      ${icon(SHARE_ICON)}
    </button>`;
  }
}

define('arena-share', ArenaShare);
define('arena-share-button', ArenaShareButton);
