import { html, nothing } from 'lit';
import type { OrderRecord } from '../../../party/payments/protocol.ts';
import type { Ruling } from '../../../party/payments/rules/order.ts';
import { rulingsFor } from '../../../party/payments/rules/ruling.ts';
import { NOTICE_GAP_MS } from '../../../party/payments/rules/schedule.ts';
import { define } from '../../core/define.ts';
import { AdminPage, facts, Resource } from '../kit/index.ts';
import { orderBadges, shortId } from './badges.ts';
import { strings, type Strings } from './strings.ts';

/** One Pix order, and the rulings that it is open to. */
export class OrderPage extends AdminPage<Strings> {
  protected readonly strings = strings;

  readonly #order = new Resource<OrderRecord>(
    this,
    () => this.params[0] && this.path('orders', this.params[0]),
  );

  protected renderPage(): unknown {
    return this.#order.render((order) => {
      const { t } = this;
      const actions = html`<button
          class="button"
          ?disabled=${this.isBusy}
          @click=${() => this.#check(order)}
        >
          ${t.check}
        </button>
        ${(this.isOperator ? rulingsFor(order) : []).map(
          (ruling) =>
            html`<button
              class="button ${ruling === 'reverse' ? 'danger' : ''}"
              @click=${() => this.#rule(order, ruling)}
            >
              ${t.rulings[ruling][0]}
            </button>`,
        )}`;
      return html`${this.heading(`${t.order} ${shortId(order.id)}`, orderBadges(order, t), actions)}
      ${this.#mismatch(order)} ${this.#facts(order)}`;
    });
  }

  #mismatch({ mismatch, ruling }: OrderRecord): unknown {
    if (!mismatch) return nothing;
    const { isPaid, centavos, reference } = mismatch;
    const amount = centavos === undefined ? this.t.otherAmount : this.format.reais(centavos);
    return html`<p class="notice ${ruling ? '' : 'warn'}">
      ${this.t.mismatch(isPaid, amount, reference)}
    </p>`;
  }

  #facts(order: OrderRecord): unknown {
    const { t, format } = this;
    const { gateway, playerId, ruling } = order;
    return html`<section class="card">
        ${facts([
          [t.amount, format.reais(order.centavos)],
          [t.refunded, format.reais(order.refunded)],
          [t.pack, format.vira(order.vira)],
          [t.worth, format.vira(order.worth)],
          [t.ruling, ruling ? t.rulings[ruling][2] : '–'],
          [t.player, html`<a href=${this.link('players', playerId)}>${shortId(playerId)}</a>`],
        ])}
      </section>
      <section class="card">
        ${facts([
          [t.when, format.dateTime(order.createdAt)],
          [t.since, format.dateTime(order.since)],
          [t.gateway, gateway ? { 'mercado-pago': 'Mercado Pago', sandbox: t.test }[gateway] : '–'],
          [t.chargeId, html`<code>${order.chargeId ?? '–'}</code>`],
          [t.reference, html`<code>${order.reference}</code>`],
        ])}
      </section>`;
  }

  async #check({ id }: OrderRecord): Promise<void> {
    await this.act(() => this.api.post(this.path('orders', id, 'check')), this.t.checking);
    const { clock } = this.api.transport;
    clock.at(clock.now() + 2 * NOTICE_GAP_MS, () => this.isConnected && this.refresh());
  }

  #rule({ id }: OrderRecord, ruling: Ruling): void {
    const [action, consequence] = this.t.rulings[ruling];
    void this.ask({
      title: action,
      text: `${consequence} ${this.t.noMoney}`,
      action,
      isDangerous: ruling === 'reverse',
      done: this.t.ruled,
      run: ({ reason }) => this.api.post(this.path('orders', id, 'ruling'), { ruling, reason }),
    });
  }
}

define('admin-order', OrderPage);
