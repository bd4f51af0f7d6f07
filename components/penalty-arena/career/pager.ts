import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Problem, Result } from '../../../party/platform/rules/result.ts';

type Words = Record<'loading' | 'offline' | 'failed' | 'retry' | 'more', string>;

/** A list that the server gives a page at a time. An answer for an earlier list is dropped. */
export class Pager<Page extends { next?: string }> {
  pages: Page[] = [];
  #problem?: Problem;
  #pending?: Promise<Result<Page>>;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly read: (query: string) => Promise<Result<Page>>,
  ) {}

  restart(): void {
    this.pages = [];
    void this.#load();
  }

  /** What goes under the list: the wait, the trouble, or the way to the next page. */
  footer(words: Words): TemplateResult | typeof nothing {
    const [problem, last] = [this.#problem, this.pages.at(-1)];
    if (!last && !problem) return html`<p class="card centred" role="status">${words.loading}</p>`;
    if (!last?.next && !problem) return nothing;
    const trouble = problem?.code === 'offline' ? words.offline : words.failed;
    // Not `disabled`, which would drop the keyboard's focus.
    const more = (): unknown => this.#pending ?? this.#load();
    return html`${problem ? html`<p class="problem" role="alert">${trouble}</p>` : nothing}
      <button
        class="button small"
        part="button"
        aria-disabled=${Boolean(this.#pending)}
        @click=${more}
      >
        ${this.#pending ? words.loading : problem ? words.retry : words.more}
      </button>`;
  }

  async #load(): Promise<void> {
    const after = this.pages.at(-1)?.next;
    const asked = this.read(after ? `?after=${encodeURIComponent(after)}` : '');
    this.#pending = asked;
    this.#problem = undefined;
    this.host.requestUpdate();
    const reply = await asked;
    if (this.#pending !== asked) return;
    this.#pending = undefined;
    if (reply.ok) this.pages = [...this.pages, reply.value];
    else this.#problem = reply.error;
    this.host.requestUpdate();
  }
}
