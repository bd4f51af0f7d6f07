import { html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { define } from '../../core/define.ts';
import {
  AdminPage,
  badge,
  emptyState,
  icon,
  kitStyles,
  Resource,
  valueOf,
  type Tone,
} from '../kit/index.ts';
import {
  entriesOf,
  partsOf,
  resolved,
  typeOf,
  type Entry,
  type OpenApi,
  type Part,
  type Payload,
} from './openapi.ts';
import { pageStyles } from './page.styles.ts';
import { strings, type Strings } from './strings.ts';

const TONES: Partial<Record<string, Tone>> = { GET: 'info', POST: 'good', DELETE: 'bad' };

const methodBadge = ({ method }: Entry): unknown => badge(method, TONES[method] ?? 'warn');

/** The server's own OpenAPI document: every route, or the one that the address names. */
export default class ReferencePage extends AdminPage<Strings> {
  static override styles = [kitStyles, pageStyles];

  @state() private sought = '';
  /** A schema may contain itself, so a level is drawn only once it has been opened. */
  @state() private opened: readonly string[] = [];

  protected readonly strings = strings;
  readonly #document = new Resource<OpenApi>(this, () => '/api/openapi.json');

  protected renderPage(): unknown {
    const { t } = this;
    const [id] = this.params;
    if (id) {
      return html`<a class="back" href=${this.link('reference')}>${icon('back')}${t.title}</a>
        ${keyed(
          id,
          this.#document.render((document) => this.#renderEntry(document, id)),
        )}`;
    }
    const files = html`<a class="button" href="/api/openapi.json" target="_blank">OpenAPI</a>
      <a class="button" href="/api/sockets.json" target="_blank">${t.sockets}</a>`;
    return html`${this.heading(t.title, t.lead, files)}
      <input
        type="search"
        aria-label=${t.search}
        placeholder=${t.search}
        .value=${this.sought}
        @input=${(event: Event) => (this.sought = valueOf(event))}
      />
      ${this.#document.render((document) => this.#renderIndex(document))}`;
  }

  #renderIndex(document: OpenApi): unknown {
    const words = this.sought.toLowerCase().split(/\s+/);
    const entries = entriesOf(document).filter(({ method, path, summary }) =>
      words.every((word) => `${method} ${path} ${summary}`.toLowerCase().includes(word)),
    );
    if (!entries.length) return emptyState(this.kit.nothingFound, 'search');
    const route = (entry: Entry): unknown =>
      html`<li>
        <a class="route" href=${this.link('reference', entry.id)}>
          ${methodBadge(entry)}<code>${entry.path}</code
          ><small class="muted">${entry.summary}</small>
        </a>
      </li>`;
    return [...new Set(entries.map(({ group }) => group))].map(
      (group) =>
        html`<section class="list">
          <h2>${group}</h2>
          <ul>
            ${entries.filter((it) => it.group === group).map(route)}
          </ul>
        </section>`,
    );
  }

  #renderEntry(document: OpenApi, id: string): unknown {
    const { t } = this;
    const entry = entriesOf(document).find((it) => it.id === id);
    if (!entry) return emptyState(this.kit.errors.not_found, 'search');
    const credentials: Partial<Record<string, string>> = t.credentials;
    const callers = entry.security?.flatMap(Object.keys).map((it) => credentials[it] ?? it);
    const parameters = (entry.parameters ?? []).map(({ name, in: place, required, schema }) => ({
      name: place === 'query' ? `?${name}` : name,
      schema,
      isRequired: required,
    }));
    const answers = Object.entries(entry.responses).filter(([status]) => status !== 'default');
    const card = (title: string, content: unknown): unknown =>
      html`<section class="card stack">
        <h2>${title}</h2>
        ${content}
      </section>`;
    const payload = (title: string, { content = {}, description }: Payload): unknown => {
      const [type, { schema = {} } = {}] = Object.entries(content)[0] ?? [];
      const parts = partsOf(schema, document);
      return card(
        title,
        parts.length
          ? this.#renderParts(document, parts, id + title)
          : html`<p class="muted">${type ?? description}</p>`,
      );
    };
    return html`<section class="card stack">
        <h1 class="visually-hidden">${entry.method} ${entry.path}</h1>
        <p class="row">${methodBadge(entry)}<code>${entry.path}</code></p>
        <h2>${entry.summary}</h2>
        ${callers ? html`<p class="row"><span class="muted">${t.credential}</span>${(callers.length ? callers : [t.anyone]).map((it) => badge(it))}</p>` : nothing}
      </section>
      ${parameters.length ? card(t.parameters, this.#renderParts(document, parameters, id)) : nothing}
      ${entry.requestBody ? payload(t.body, entry.requestBody) : nothing}
      ${answers.map(([status, answer]) => payload(`${t.answer} ${status}`, answer))}`;
  }

  #renderParts(document: OpenApi, parts: Part[], place: string): unknown {
    return html`<ul class="parts">
      ${parts.map((part) => this.#renderPart(document, part, `${place}/${part.name}`))}
    </ul>`;
  }

  #renderPart(document: OpenApi, { name, schema, isRequired }: Part, place: string): unknown {
    const { t } = this;
    const {
      description,
      minimum,
      maximum,
      maxLength,
      default: fallback,
    } = resolved(schema, document);
    const limits = Object.entries({
      [t.least]: minimum,
      [t.most]: maximum,
      [t.longest]: maxLength,
      [t.otherwise]: fallback,
    })
      .filter(([, it]) => it !== undefined && Math.abs(Number(it)) !== Number.MAX_SAFE_INTEGER)
      .map(([words, it]) => `${words} ${JSON.stringify(it)}`);
    const inner = partsOf(schema, document);
    const open = (): unknown => (this.opened = [...this.opened, place]);
    return html`<li>
      <p class="row">
        <code class="name">${name}</code><code class="muted">${typeOf(schema)}</code>
        ${isRequired ? html`<small class="required">${t.required}</small>` : nothing}
        <small class="muted">${limits.join(' · ')}</small>
      </p>
      ${description ? html`<small>${description}</small>` : nothing}
      ${
        inner.length
          ? html`<details @toggle=${open}>
              <summary>${t.fields(inner.length)}</summary>
              ${this.opened.includes(place) ? this.#renderParts(document, inner, place) : nothing}
            </details>`
          : nothing
      }
    </li>`;
  }
}

define('admin-reference', ReferencePage);
