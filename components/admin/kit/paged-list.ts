import { html, nothing, type TemplateResult } from 'lit';
import { withQuery } from './api.ts';
import { formValues, options, valueOf } from './fields.ts';
import { icon } from './icons.ts';
import type { AdminPage } from './page.ts';
import { Resource } from './resource.ts';
import { emptyState } from './states.ts';
import { table, type Column } from './table.ts';

export interface Rows<Row> {
  rows: Row[];
  next?: string;
}

export interface Filter {
  /** Its name in the query. */
  name: string;
  label: string;
  /** From values to labels. The value `''` is no filter. */
  options: Record<string, string>;
}

export interface ListView<Row> {
  columns: Column<Row>[];
  /** What to say while there are no rows at all. */
  empty: unknown;
  /** What can be searched for. It is sent as `q`. Without it there is no search box. */
  search?: string;
  filters?: Filter[];
  href?: (row: Row) => string;
  /** More buttons for the toolbar. */
  actions?: unknown;
}

/** A list that the server pages by cursor, with its search, filters and states. */
export class PagedList<Row, Answer extends Rows<Row> = Rows<Row>> {
  /** The search and the filters now in force. */
  query: Record<string, string>;
  readonly resource: Resource<Answer>;
  /** The cursor of each page after the first, up to the one on show. */
  #cursors: string[] = [];
  #path?: string;
  readonly #page: AdminPage;
  readonly #initial: Record<string, string>;

  constructor(
    page: AdminPage,
    pathOf: () => string | undefined,
    query: Record<string, string> = {},
  ) {
    this.#page = page;
    this.query = this.#initial = query;
    this.resource = new Resource(page, () => {
      const path = pathOf();
      if (!path) return undefined;
      if (path !== this.#path) this.#cursors = [];
      this.#path = path;
      return withQuery(path, { ...this.query, after: this.#cursors.at(-1) });
    });
  }

  get rows(): Row[] | undefined {
    return this.resource.value?.rows;
  }

  filter(change: Record<string, string>): void {
    this.query = { ...this.query, ...change };
    this.#turn([]);
  }

  render(view: ListView<Row>): TemplateResult {
    const isNarrowed = Object.entries(this.query).some(
      ([name, it]) => it && it !== this.#initial[name],
    );
    const empty = isNarrowed ? this.#page.kit.nothingFound : view.empty;
    return html`<section class="list">
      ${this.#toolbar(view)}
      ${this.resource.render(({ rows }) =>
        rows.length ? table(view.columns, rows, view.href) : emptyState(empty),
      )}
      ${this.#pager()}
    </section>`;
  }

  #toolbar({ search, filters = [], actions }: ListView<Row>): unknown {
    if (!search && !filters.length && !actions) return nothing;
    const { kit } = this.#page;
    return html`<div class="toolbar">
      ${search ? this.#search(search, filters) : nothing}
      ${filters.map(
        ({ name, label, options: labels }) =>
          html`<select
            aria-label=${label}
            @change=${(event: Event) => this.filter({ [name]: valueOf(event) })}
          >
            ${options(labels, this.query[name] ?? '')}
          </select>`,
      )}
      ${actions}
      <button
        type="button"
        class="button square"
        aria-label=${kit.refresh}
        title=${kit.refresh}
        @click=${() => this.resource.reload()}
      >
        ${icon('refresh')}
      </button>
    </div>`;
  }

  #search(hint: string, filters: Filter[]): TemplateResult {
    const { q = '' } = this.query;
    // A list with one index has a filter that sets `q` too, and its value is not for reading.
    const isChosen = filters.some((it) => it.name === 'q' && Object.hasOwn(it.options, q));
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      this.filter({ q: formValues(new FormData(event.target as HTMLFormElement)).q ?? '' });
    };
    const cleared = (event: Event): unknown => valueOf(event) || this.filter({ q: '' });
    return html`<form role="search" @submit=${submit}>
      <input
        type="search"
        name="q"
        maxlength="200"
        autocomplete="off"
        aria-label=${hint}
        placeholder=${hint}
        .value=${isChosen ? '' : q}
        @input=${cleared}
      />
      <button aria-label=${this.#page.kit.search}>${icon('search')}</button>
    </form>`;
  }

  #pager(): unknown {
    const { kit } = this.#page;
    const cursors = this.#cursors;
    const next = this.resource.value?.next;
    if (!next && !cursors.length) return nothing;
    return html`<div class="pager">
      <span class="muted" role="status">${kit.page(cursors.length + 1)}</span>
      <button
        type="button"
        class="button"
        ?disabled=${!cursors.length}
        @click=${() => this.#turn(cursors.slice(0, -1))}
      >
        ${kit.previous}
      </button>
      <button
        type="button"
        class="button"
        ?disabled=${!next}
        @click=${() => next && this.#turn([...cursors, next])}
      >
        ${kit.next}
      </button>
    </div>`;
  }

  #turn(cursors: string[]): void {
    this.#cursors = cursors;
    this.#page.requestUpdate();
  }
}
