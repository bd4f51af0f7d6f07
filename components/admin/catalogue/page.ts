import { css, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { ManagedItem } from '../../../party/catalogue/protocol.ts';
import { wordsOf } from '../../../party/catalogue/rules/item.ts';
import { define } from '../../core/define.ts';
import { AdminPage, badge, icon, kitStyles, PagedList, type Column } from '../kit/index.ts';
import { exportButton } from './export-button.ts';
import './importer.ts';
import { itemForm } from './item-form.ts';
import { strings, type Strings } from './strings.ts';

/** A partner's items. `import/items`, `import/codes` and `import/codes/<item>` read a file. */
export default class CataloguePage extends AdminPage<Strings> {
  static override styles = [
    kitStyles,
    css`
      .pairs {
        --_column: 200px;
        align-items: end;
      }
      td small {
        display: block;
        font-weight: 400;
      }
    `,
  ];

  protected readonly strings = strings;

  readonly #items = new PagedList<ManagedItem>(this, () =>
    this.params[0] ? undefined : this.path('catalogue', 'items'),
  );

  protected renderPage(): unknown {
    const { t } = this;
    if (this.params[0]) {
      return html`<a class="back" href=${this.link('catalogue')}>${icon('back')}${t.title}</a>
        ${keyed(this.params.join(), html`<admin-importer></admin-importer>`)}`;
    }
    const actions = html`${exportButton(this, t.export, this.path('catalogue', 'items.csv'))}
      <a class="button" href=${this.link('catalogue', 'import', 'items')}>${t.import}</a>
      <button class="button primary" @click=${() => this.ask(itemForm(this))}>
        ${icon('plus')}${t.create}
      </button>`;
    return html`${this.heading(t.title, t.lead, actions)}
    ${this.#items.render({ empty: t.empty, columns: this.#columns })}`;
  }

  get #columns(): Column<ManagedItem>[] {
    const { t, format, language } = this;
    const note = (text: unknown): unknown =>
      text ? html`<small class="muted">${text}</small>` : nothing;
    return [
      {
        label: t.item,
        cell: ({ name, kind, value }) =>
          html`<strong>${wordsOf(name, language)}</strong
            >${note(t.kinds[kind] + (value ? ` · ${format.reais(value)}` : ''))}`,
      },
      { label: t.price, isNumeric: true, cell: ({ price }) => format.vira(price) },
      {
        label: t.stock,
        isNumeric: true,
        cell: ({ stock, expired }) =>
          html`${stock ? format.number(stock) : badge(t.soldOut, 'warn')}${note(expired && t.expired(format.number(expired)))}`,
      },
      {
        label: t.state,
        cell: ({ listed, sample }) =>
          html`${listed ? badge(t.listed, 'good') : badge(t.hidden)}
          ${sample ? badge(t.sample, 'info') : nothing}`,
      },
      { label: '', cell: (item) => this.#buttons(item) },
    ];
  }

  #buttons(item: ManagedItem): unknown {
    const { t } = this;
    const name = wordsOf(item.name, this.language);
    const codes = html`<a
      class="button quiet"
      aria-label="${t.codes}: ${name}"
      href=${this.link('catalogue', 'import', 'codes', item.id)}
      >${icon('plus')}${t.codes}</a
    >`;
    return html`<div class="row end">
      ${item.kind === 'gift-card' ? codes : nothing}
      <button
        class="button"
        aria-label="${t.edit}: ${name}"
        @click=${() => this.ask(itemForm(this, item))}
      >
        ${t.edit}
      </button>
    </div>`;
  }
}

define('admin-catalogue', CataloguePage);
