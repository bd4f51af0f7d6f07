import { html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import type { DeliveryRow, Endpoint, SecretEndpoint } from '../../../party/webhooks/protocol.ts';
import { define } from '../../core/define.ts';
import {
  AdminPage,
  badge,
  emptyState,
  icon,
  kitStyles,
  PagedList,
  Resource,
  type Rows,
} from '../kit/index.ts';
import type { Question } from '../kit/prompt.ts';
import './delivery.ts';
import { addressOf, answerOf, statusBadge } from './labels.ts';
import { pageStyles } from './page.styles.ts';
import { endpointPath, pausing, removing, rotating, saving } from './questions.ts';
import { strings, type Strings } from './strings.ts';

/** A partner's endpoints above the delivery log, or one delivery if the address names it. */
export default class WebhooksPage extends AdminPage<Strings> {
  static override styles = [kitStyles, pageStyles];

  /** Secrets by endpoint, until they are dismissed. The server never gives one again. */
  @state() private secrets: Partial<Record<string, string>> = {};

  protected readonly strings = strings;

  readonly #endpoints = new Resource<Rows<Endpoint>>(this, () => endpointPath(this));
  readonly #log = new PagedList<DeliveryRow>(this, () =>
    this.params[0] ? undefined : this.path('webhooks', 'deliveries'),
  );

  protected renderPage(): unknown {
    const { t } = this;
    const endpoints = this.#endpoints.value?.rows;
    if (this.params[0]) {
      return html`<admin-webhook-delivery .endpoints=${endpoints}></admin-webhook-delivery>`;
    }
    const add = (): unknown => this.#reveal(saving(this));
    return html`${this.heading(t.title, t.lead, this.#button([icon('plus'), t.add], add, 'primary'))}
      ${this.#endpoints.render(({ rows }) =>
        rows.length
          ? rows.map((endpoint) => this.#card(endpoint))
          : html`<section class="list">${emptyState(t.noEndpoints, 'webhooks')}</section>`,
      )}
      <div class="log">
        <h2>${t.log}</h2>
        <p class="muted">${t.logLead}</p>
      </div>
      ${this.#deliveries(endpoints)}`;
  }

  #card(endpoint: Endpoint): unknown {
    const { t, format } = this;
    const { id, url, events, status, oldSecretUntil } = endpoint;
    const resume = (): unknown =>
      this.act(
        () => this.api.send('PATCH', endpointPath(this, id), { status: 'active' }),
        t.resumed,
      );
    return html`<section class="card stack endpoint">
      <div class="row between">
        <h2>${url}</h2>
        ${statusBadge(t, status)}
      </div>
      <ul class="row" aria-label=${t.events}>
        ${events.map((type) => html`<li>${badge(t.types[type])}</li>`)}
      </ul>
      ${status === 'disabled' ? html`<p class="notice bad">${t.gone}</p>` : nothing}
      ${
        oldSecretUntil
          ? html`<p class="muted">${t.oldSecretUntil(format.dateTime(oldSecretUntil))}</p>`
          : nothing
      }
      ${this.#secret(id)}
      <div class="row">
        ${status === 'active' ? this.#button(t.test, () => this.#test(id)) : nothing}
        ${
          status === 'active'
            ? this.#button(t.pause, () => this.ask(pausing(this, endpoint)), 'quiet')
            : this.#button(t.resume, resume)
        }
        ${this.#button(t.edit, () => this.ask(saving(this, endpoint)), 'quiet')}
        ${this.#button(t.rotate, () => this.#reveal(rotating(this, endpoint)), 'quiet')}
        ${this.#button(t.remove, () => this.ask(removing(this, endpoint)), 'danger')}
      </div>
    </section>`;
  }

  #secret(id: string): unknown {
    const secret = this.secrets[id];
    if (!secret) return nothing;
    const hide = (): unknown => (this.secrets = { ...this.secrets, [id]: undefined });
    return html`<div class="stack secret">
      <div class="row between">
        <h3>${this.t.secret}</h3>
        ${this.#button(this.t.hideSecret, hide, 'quiet')}
      </div>
      <admin-copy secret .text=${secret}></admin-copy>
    </div>`;
  }

  #deliveries(endpoints: Endpoint[] | undefined): unknown {
    const { t, format } = this;
    const addresses = Object.fromEntries((endpoints ?? []).map(({ id, url }) => [id, url]));
    const filters = [
      { name: 'endpoint', label: t.endpoint, options: { '': t.allEndpoints, ...addresses } },
      { name: 'event', label: t.event, options: { '': t.allEvents, ...t.types } },
      { name: 'status', label: t.status, options: { '': t.allStatuses, ...t.statuses } },
    ];
    const isBare = !endpoints?.length && !Object.values(this.#log.query).some(Boolean);
    return this.#log.render({
      empty: t.noDeliveries,
      href: ({ id }) => this.link('webhooks', id),
      filters: isBare ? [] : filters,
      columns: [
        { label: t.event, cell: ({ type }) => t.types[type] },
        { label: t.status, cell: ({ status }) => statusBadge(t, status) },
        {
          label: t.endpoint,
          cell: ({ endpointId }) => addressOf(t, endpoints, endpointId),
        },
        { label: t.answer, cell: ({ attempts }) => answerOf(t, attempts.at(-1)) },
        { label: t.attempts, cell: ({ attempts }) => attempts.length, isNumeric: true },
        {
          label: t.when,
          cell: ({ createdAt }) => html`<span class="nowrap">${format.dateTime(createdAt)}</span>`,
        },
      ],
    });
  }

  #button(words: unknown, press: () => unknown, kind = ''): unknown {
    return html`<button type="button" class="button ${kind}" @click=${press}>${words}</button>`;
  }

  async #reveal(question: Question<SecretEndpoint>): Promise<void> {
    const made = await this.ask(question);
    if (made) this.secrets = { ...this.secrets, [made.id]: made.secret };
  }

  async #test(id: string): Promise<void> {
    const sent = await this.act(() => this.api.post<DeliveryRow>(endpointPath(this, id, 'test')));
    if (sent) this.go(this.link('webhooks', sent.id));
  }
}

define('admin-webhooks', WebhooksPage);
