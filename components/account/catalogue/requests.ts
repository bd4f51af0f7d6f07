import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { CatalogueSummary, RequestPage } from '../../../party/catalogue/protocol.ts';
import { wordsOf } from '../../../party/catalogue/rules/item.ts';
import type { Redemption } from '../../../party/catalogue/rules/redemption.ts';
import type { ArcadeClient } from '../../client/index.ts';
import { define } from '../../core/define.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { Locale } from '../../core/locale.ts';
import { copyText } from '../clipboard.ts';
import { AccountScreen } from '../screen.ts';
import { rewardStyles } from './catalogue.styles.ts';
import { pictureOf } from './picture.ts';
import { strings } from './strings.ts';

const HISTORY = '/api/me/redemptions';

/** A player's requests, newest first. A code is fetched only when its owner asks to see it. */
export class Requests extends InnerElement {
  static override styles = [AccountScreen.styles, rewardStyles];

  @property({ attribute: false }) client!: ArcadeClient;
  /** Live: the history is read again whenever a request ends. */
  @property({ attribute: false }) summary!: CatalogueSummary;
  /** The request that was just made, whose code is shown unasked. */
  @property({ attribute: false }) fresh?: string;

  @state() private history?: RequestPage;
  @state() private shown?: { id: string; code: string; note?: 'copied' | 'copyByHand' };
  /** Does again what failed. */
  @state() private retry?: () => Promise<void>;

  readonly #locale = new Locale(this, strings);
  /** Requests stay in sight between leaving `summary.open` and showing up in the history. */
  readonly #known = new Map<string, Redemption>();
  #asked = 0;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('summary')) return;
    for (const request of this.summary.open) {
      if (!this.#known.has(request.id)) this.#known.set(request.id, request);
    }
    if (changed.get('summary')?.settled !== this.summary.settled) void this.#load();
  }

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    const { history, retry } = this;
    const requests = [...this.#known.values()].sort((a, b) => (a.id < b.id ? 1 : -1));
    const note = history ? t.noRequests : t.loading;
    return html`${
      retry
        ? html`<p class="problem" role="alert">${t.failed}</p>
            <button class="button" part="button" @click=${retry}>${t.retry}</button>`
        : nothing
    }
    ${
      requests.length > 0
        ? html`<ol tabindex="0" aria-label=${t.tabs.requests}>
            ${requests.map((request) => this.#renderRequest(request))}
          </ol>`
        : html`<p class="card centred" role="status" ?hidden=${Boolean(retry)}>${note}</p>`
    }
    ${
      history?.next
        ? html`<button class="button" part="button" @click=${() => this.#load(history.next)}>
            ${t.more}
          </button>`
        : nothing
    }`;
  }

  #renderRequest(request: Redemption): TemplateResult {
    const locale = this.#locale;
    const { t, language } = locale;
    const { id, item, kind, name, price, at, state, cause } = request;
    const amount = locale.number(price);
    return html`<li class="card reward">
      ${pictureOf(item, kind)}
      <div class="grow">
        <h3>${wordsOf(name, language)}</h3>
        <small
          >${new Date(at).toLocaleDateString(language)} · ${amount}&nbsp;${locale.currency}</small
        >
        <span class="tag ${state}" role="status">${t.states[state]}</span>
      </div>
      ${state === 'requested' ? html`<small>${t.waiting}</small>` : nothing}
      ${cause ? html`<small>${`${t.causes[cause]} ${t.refunded(amount)}`}</small>` : nothing}
      ${hasCode(request) ? this.#renderCode(id) : nothing}
    </li>`;
  }

  /** One button shows the code and then copies it, so the focus stays where it is. */
  #renderCode(id: string): TemplateResult {
    const { t } = this.#locale;
    const shown = this.shown?.id === id ? this.shown : undefined;
    return html`${shown ? html`<code translate="no">${shown.code}</code>` : nothing}
      <button
        class="button small ${shown ? 'primary' : ''}"
        part="button ${shown ? 'primary-button' : ''}"
        @click=${() => (shown ? this.#copy(shown) : this.#show(id))}
      >
        ${shown ? t.copy : t.showCode}
      </button>
      ${shown?.note ? html`<small class="centred" role="alert">${t[shown.note]}</small>` : nothing}`;
  }

  /** Reads a page, and goes on while an older request that has ended is still shown as open. */
  async #load(after?: string): Promise<void> {
    const asked = ++this.#asked;
    this.retry = undefined;
    const reply = await this.client.asPlayer<RequestPage>(
      HISTORY + (after ? `?after=${after}` : ''),
    );
    if (asked !== this.#asked) return;
    if (!reply.ok) return void (this.retry = () => this.#load(after));
    const { requests, next } = (this.history = reply.value);
    for (const request of requests) this.#known.set(request.id, request);

    const { open } = this.summary;
    const hasEnded = ({ id, state }: Redemption): boolean =>
      state === 'requested' && !open.some((it) => it.id === id);
    if (next && [...this.#known.values()].some((it) => it.id < next && hasEnded(it))) {
      return this.#load(next);
    }
    const fresh = this.fresh === undefined ? undefined : this.#known.get(this.fresh);
    if (fresh && hasCode(fresh) && !this.shown) await this.#show(fresh.id);
  }

  async #show(id: string): Promise<void> {
    const reply = await this.client.asPlayer<{ code: string }>(`${HISTORY}/${id}/code`);
    this.retry = reply.ok ? undefined : () => this.#show(id);
    if (reply.ok) this.shown = { id, code: reply.value.code };
  }

  async #copy({ id, code }: { id: string; code: string }): Promise<void> {
    const isCopied = await copyText(code, this.renderRoot.querySelector('code') ?? undefined);
    this.shown = { id, code, note: isCopied ? 'copied' : 'copyByHand' };
  }
}

const hasCode = ({ kind, state }: Redemption): boolean =>
  kind === 'gift-card' && state === 'delivered';

define('vira-requests', Requests);
