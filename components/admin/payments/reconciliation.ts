import { css, html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import type { Discrepancy, Findings } from '../../../party/payments/protocol.ts';
import { dayOf } from '../../../party/payments/rules/purchases.ts';
import type { Problem } from '../../../party/platform/rules/result.ts';
import { DAY_MS } from '../../../party/platform/rules/time.ts';
import { define } from '../../core/define.ts';
import {
  AdminPage,
  field,
  formValues,
  kitStyles,
  table,
  type Column,
  type FormValues,
} from '../kit/index.ts';
import { shortId } from './badges.ts';
import { reconciliationStrings, type ReconciliationStrings } from './reconciliation-strings.ts';

/** The pages that have been read so far. */
interface Walk extends Findings {
  period: FormValues;
  problem?: Problem;
}

/** Walks a period's reconciliation to its end, and shows each discrepancy as it is found. */
export class ReconciliationPage extends AdminPage<ReconciliationStrings> {
  static override styles = [
    kitStyles,
    css`
      form.row {
        align-items: end;
      }
      .field {
        flex: 1 1 140px;
        max-width: 200px;
      }
      td small {
        display: block;
      }
    `,
  ];

  @state() private walk?: Walk;

  protected readonly strings = reconciliationStrings;

  protected renderPage(): unknown {
    const { t, walk } = this;
    const now = this.api.transport.clock.now();
    const day = (name: string, at: number): unknown =>
      html`<input type="date" name=${name} required .defaultValue=${dayOf(at)} />`;
    return html`<section class="card stack">
        <p>${t.lead}</p>
        <form class="row" @submit=${this.#start}>
          ${field(t.from, day('from', now - 6 * DAY_MS))} ${field(t.to, day('to', now))}
          <button class="button primary" ?disabled=${this.isBusy}>${t.run}</button>
        </form>
        <div class="stack" role="status" ?hidden=${!walk}>${walk && this.#outcome(walk)}</div>
      </section>
      ${walk?.rows.length ? html`<div class="list">${table(this.#columns, walk.rows)}</div>` : nothing}`;
  }

  #outcome(walk: Walk): unknown {
    const { t, format } = this;
    const checked = format.number(walk.checked);
    if (this.isBusy) return html`<p class="notice info">${t.running(checked)}</p>`;
    if (walk.problem) {
      const resume = html`<div class="row">
        <button class="button" @click=${() => this.#follow(walk)}>${t.resume}</button>
      </div>`;
      return html`<p class="notice bad">${this.explain(walk.problem)}</p>
        ${walk.next ? resume : nothing}`;
    }
    return walk.rows.length > 0
      ? html`<p class="notice warn">${t.found(format.number(walk.rows.length), checked)}</p>`
      : html`<p class="notice good">${t.clean(checked)}</p>`;
  }

  get #columns(): Column<Discrepancy>[] {
    const { t, format } = this;
    const amount = (
      key: 'ordered' | 'paid' | 'due' | 'credited',
      unit: 'reais' | 'vira',
    ): Column<Discrepancy> => ({
      label: t[key],
      isNumeric: true,
      cell: ({ [key]: value }) => (value === undefined ? '–' : format[unit](value)),
    });
    return [
      {
        label: t.kind,
        cell: ({ kind }) =>
          html`<strong>${t.kinds[kind][0]}</strong
            ><small class="muted">${t.kinds[kind][1]}</small>`,
      },
      {
        label: t.order,
        cell: ({ kind, orderId, chargeId }) =>
          orderId && kind !== 'unknown_order'
            ? html`<a href=${this.link('payments', orderId)}>${shortId(orderId)}</a>`
            : html`<code>${chargeId}</code>`,
      },
      ...[amount('ordered', 'reais'), amount('paid', 'reais')],
      ...[amount('due', 'vira'), amount('credited', 'vira')],
    ];
  }

  #start(event: SubmitEvent): void {
    event.preventDefault();
    const period = formValues(new FormData(event.target as HTMLFormElement));
    void this.#follow({ period, checked: 0, rows: [] });
  }

  async #follow(from: Walk): Promise<void> {
    let walk: Walk = (this.walk = { ...from, problem: undefined });
    this.isBusy = true;
    do {
      const query = { ...walk.period, after: walk.next };
      const page = await this.api.get<Findings>(this.path('reconciliation'), query);
      if (page.ok) {
        const { checked, rows, next } = page.value;
        walk = { ...walk, checked: walk.checked + checked, rows: [...walk.rows, ...rows], next };
      } else walk = { ...walk, problem: page.error };
      this.walk = walk;
    } while (walk.next && !walk.problem && this.isConnected);
    this.isBusy = false;
  }
}

define('admin-reconciliation', ReconciliationPage);
