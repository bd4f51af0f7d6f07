import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import type { Attempt, Delivery, Endpoint } from '../../../party/webhooks/protocol.ts';
import { define } from '../../core/define.ts';
import { AdminPage, emptyState, facts, icon, Resource, table, type Column } from '../kit/index.ts';
import { addressOf, answerOf, statusBadge } from './labels.ts';
import { strings, type Strings } from './strings.ts';

const WATCH_MS = 1500;
/** Allows for a device's clock that is behind the server's. */
const IMMINENT_MS = 60_000;

/** One delivery, with its attempts and its body. It keeps itself fresh while a try is near. */
export class DeliveryView extends AdminPage<Strings> {
  @property({ attribute: false }) endpoints?: Endpoint[];

  protected readonly strings = strings;

  readonly #delivery = new Resource<Delivery>(this, () => this.params[0] && this.#path());
  #watch?: ReturnType<typeof setInterval>;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#watch = setInterval(() => {
      const { value, problem } = this.#delivery;
      if (value && this.#isImminent(value) && !problem && !document.hidden) this.refresh();
    }, WATCH_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#watch);
  }

  protected renderPage(): unknown {
    return html`<a class="back" href=${this.link('webhooks')}>${icon('back')}${this.t.title}</a>
      ${this.#delivery.render((delivery) => this.#show(delivery))}`;
  }

  #isActive(endpointId: string): boolean {
    return this.endpoints?.find(({ id }) => id === endpointId)?.status === 'active';
  }

  #isImminent({ endpointId, nextAttemptAt }: Delivery): boolean {
    const wait = (nextAttemptAt ?? Infinity) - this.api.transport.clock.now();
    return wait < IMMINENT_MS && this.#isActive(endpointId);
  }

  #path(...rest: string[]): string {
    return this.path('webhooks', 'deliveries', this.params[0] ?? '', ...rest);
  }

  #show({ id, event, endpointId, status, createdAt, nextAttemptAt, attempts }: Delivery): unknown {
    const { t, format, endpoints } = this;
    const isActive = this.#isActive(endpointId);
    const resend = html`<button
      type="button"
      class="button primary"
      ?disabled=${this.isBusy}
      @click=${() => this.act(() => this.api.post(this.#path('resend')), t.resent)}
    >
      ${icon('refresh')}${t.resend}
    </button>`;
    const columns: Column<Attempt>[] = [
      { label: t.when, cell: ({ at }) => format.dateTime(at) },
      { label: t.answer, cell: (attempt) => answerOf(t, attempt) },
      { label: t.duration, cell: ({ ms }) => `${format.number(ms)} ms`, isNumeric: true },
    ];
    const address = addressOf(t, endpoints, endpointId);
    return html`${this.heading(t.types[event.type], address, isActive && resend)}
      ${
        endpoints && !isActive
          ? html`<p class="notice warn">${t.errors.endpoint_inactive}</p>`
          : nothing
      }
      <section class="card">
        ${facts([
          [t.status, html`<span role="status">${statusBadge(t, status)}</span>`],
          [t.when, format.dateTime(createdAt)],
          [
            t.nextAttempt,
            nextAttemptAt === null || !isActive ? '—' : format.dateTime(nextAttemptAt),
          ],
          [t.id, html`<code>${id}</code>`],
        ])}
      </section>
      <h2>${t.attempts}</h2>
      <section class="list">
        ${attempts.length ? table(columns, attempts.toReversed()) : emptyState(t.noAttempts)}
      </section>
      <h2>${t.body}</h2>
      <admin-copy .text=${JSON.stringify(event, null, 2)}></admin-copy>`;
  }
}

define('admin-webhook-delivery', DeliveryView);
