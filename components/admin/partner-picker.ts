import { css, html, nothing } from 'lit';
import { query, state } from 'lit/decorators.js';
import type { PartnerRow } from '../../party/registry/protocol.ts';
import { define } from '../core/define.ts';
import { AdminPage, hashOf, icon, kitStyles, PagedList } from './kit/index.ts';
import { frameStrings, type FrameStrings } from './strings.ts';

/** Names the partner on show. The operator presses it to find another, and stays on the same page. */
export class PartnerPicker extends AdminPage<FrameStrings> {
  static override styles = [
    kitStyles,
    css`
      .current {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 8px;
        min-height: 44px;
        padding: 3px 12px;
        border: 1px solid #3a4794;
        border-radius: 8px;
        background: #18236b;
        line-height: 1.25;
        text-align: start;
      }
      .current span {
        min-width: 0;
        overflow: hidden;
        font-weight: 700;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .current small {
        display: block;
        color: #b9c3f2;
        font-size: 12px;
        font-weight: 500;
      }
      .current .icon {
        rotate: -90deg;
      }
      .prompt {
        --_focus: var(--_accent);

        margin-top: 10vh;
        color: var(--_text);
      }
    `,
  ];

  @state() private isOpen = false;
  @query('dialog') private dialog?: HTMLDialogElement;

  protected readonly strings = frameStrings;
  readonly #list = new PagedList<PartnerRow>(this, () =>
    this.isOpen ? '/api/admin/partners' : undefined,
  );

  protected renderPage(): unknown {
    const { t } = this;
    const name = html`<span><small>${t.partner}</small>${this.partner}</span>`;
    if (!this.isOperator) return html`<p class="current">${name}</p>`;
    return html`<button class="current" aria-haspopup="dialog" @click=${() => (this.isOpen = true)}>
        ${name}${icon('back')}
      </button>
      ${this.isOpen ? this.#renderChoices() : nothing}`;
  }

  protected override updated(): void {
    if (this.dialog?.open === false) this.dialog.showModal();
  }

  #renderChoices(): unknown {
    const { t } = this;
    const closeOnChoice = ({ target }: Event): unknown =>
      target instanceof HTMLAnchorElement && this.#close();
    return html`<dialog
      class="prompt"
      aria-label=${t.choosePartner}
      @cancel=${this.#close}
      @click=${closeOnChoice}
    >
      <div class="stack">
        <h2>${t.choosePartner}</h2>
        ${this.#list.render({
          search: t.partnerHint,
          empty: t.noPartners,
          href: ({ id }) => hashOf({ partner: id, page: this.desk.route.page, params: [] }),
          columns: [{ label: t.partner, cell: ({ id }) => id }],
        })}
        <div class="row end">
          <button class="button" @click=${this.#close}>${this.kit.close}</button>
        </div>
      </div>
    </dialog>`;
  }

  #close(): void {
    this.dialog?.close();
    this.isOpen = false;
  }
}

define('admin-partner-picker', PartnerPicker);
