import { html, type PropertyValues } from 'lit';
import type { OrderRecord } from '../../../party/payments/protocol.ts';
import { define } from '../../core/define.ts';
import { exportButton } from '../catalogue/export-button.ts';
import { AdminPage, icon, PagedList, tabs } from '../kit/index.ts';
import { orderBadges, shortId } from './badges.ts';
import './order.ts';
import './reconciliation.ts';
import { strings, type Strings } from './strings.ts';

/** Pix orders. Its parameters are an order's id, `player/<id>` or `reconciliation`. */
export default class PaymentsPage extends AdminPage<Strings> {
  protected readonly strings = strings;

  readonly #orders = new PagedList<OrderRecord>(this, () =>
    this.#isList ? this.path('orders') : undefined,
  );

  get #isList(): boolean {
    return this.params.length !== 1;
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const q = this.params[1];
    if (changed.has('desk') && q) this.#orders.filter({ q });
  }

  protected renderPage(): unknown {
    const { t } = this;
    const isList = this.#isList;
    if (!isList && this.params[0] !== 'reconciliation') {
      return html`<a class="back" href=${this.link('payments')}>${icon('back')}${t.title}</a
        ><admin-order></admin-order>`;
    }
    const download =
      isList && exportButton(this, t.export, this.path('orders.csv'), this.#orders.query);
    return html`${this.heading(t.title, t.lead, download)}
    ${tabs([
      { label: t.orders, href: this.link('payments'), isCurrent: isList },
      {
        label: t.reconciliation,
        href: this.link('payments', 'reconciliation'),
        isCurrent: !isList,
      },
    ])}
    ${isList ? this.#list() : html`<admin-reconciliation></admin-reconciliation>`}`;
  }

  #list(): unknown {
    const { t, format } = this;
    return this.#orders.render({
      search: t.search,
      empty: t.empty,
      filters: [{ name: 'status', label: t.status, options: { '': t.all, ...t.statuses } }],
      href: ({ id }) => this.link('payments', id),
      columns: [
        { label: t.order, cell: ({ id }) => shortId(id) },
        { label: t.when, cell: ({ createdAt }) => format.dateTime(createdAt) },
        {
          label: t.player,
          cell: ({ playerId }) =>
            html`<a href=${this.link('players', playerId)}>${shortId(playerId)}</a>`,
        },
        { label: t.amount, isNumeric: true, cell: ({ centavos }) => format.reais(centavos) },
        { label: t.worth, isNumeric: true, cell: ({ worth }) => format.vira(worth) },
        { label: t.status, cell: (order) => orderBadges(order, t) },
      ],
    });
  }
}

define('admin-payments', PaymentsPage);
