import type { ReactiveController } from 'lit';
import type { Problem } from '../../../party/platform/rules/result.ts';
import type { AdminPage } from './page.ts';
import { loadingState, problemState } from './states.ts';

/**
 * What a GET answers. It loads whenever `pathOf` gives a new address, rests while that gives
 * none, and loads again after each change that the page makes and when the network returns.
 */
export class Resource<Value> implements ReactiveController {
  value?: Value;
  problem?: Problem;
  #path?: string;
  #requests = 0;
  readonly #page: AdminPage;
  readonly #pathOf: () => string | undefined;
  readonly #recover = (): void => this.problem && this.reload();

  constructor(page: AdminPage, pathOf: () => string | undefined) {
    this.#page = page;
    this.#pathOf = pathOf;
    page.addController(this);
    page.resources.add(this);
  }

  hostConnected(): void {
    addEventListener('online', this.#recover);
  }

  hostDisconnected(): void {
    removeEventListener('online', this.#recover);
  }

  hostUpdate(): void {
    const path = this.#pathOf();
    if (path === this.#path) return;
    this.#path = path;
    this.value = undefined;
    this.reload();
  }

  /** What is on show stays until the answer comes. */
  reload(): void {
    this.problem = undefined;
    this.#page.requestUpdate();
    void this.#load(++this.#requests);
  }

  /** The value through `view`, or the loading, error or offline state. */
  render(view: (value: Value) => unknown): unknown {
    const { problem, value } = this;
    const { kit } = this.#page;
    if (!problem) return value === undefined ? loadingState(kit.loading) : view(value);
    const retry = { label: kit.retry, run: () => this.reload() };
    return problemState(this.#page.explain(problem), problem.code, retry);
  }

  async #load(request: number): Promise<void> {
    if (!this.#path) return;
    const result = await this.#page.api.get<Value>(this.#path);
    if (request !== this.#requests) return;
    if (result.ok) this.value = result.value;
    else this.problem = result.error;
    this.#page.requestUpdate();
  }
}
