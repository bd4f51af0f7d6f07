import type { ReactiveController, ReactiveControllerHost } from 'lit';

/**
 * Keeps a list's scroll for each of the things that it shows. A shorter list and a detached page
 * both make the browser forget it.
 */
export class Bookmarks implements ReactiveController {
  readonly #tops = new Map<string, number>();
  #shown?: string;

  /** `place` names what the list shows now. */
  constructor(
    host: ReactiveControllerHost,
    private readonly list: () => Element | null,
    private readonly place: () => string,
  ) {
    host.addController(this);
  }

  get isAtTop(): boolean {
    return !this.#tops.get(this.place());
  }

  /** Call it when the list scrolls. */
  readonly mark = (): void => {
    const list = this.list();
    if (list && this.#shown !== undefined) this.#tops.set(this.#shown, list.scrollTop);
  };

  hostUpdate(): void {
    if (this.#shown !== this.place()) this.mark();
  }

  hostUpdated(): void {
    const [list, place] = [this.list(), this.place()];
    if (!list?.isConnected || place === this.#shown) return;
    const top = this.#tops.get(place) ?? 0;
    // Setting it lays the page out, which a first opening can do without.
    if (top > 0 || this.#shown !== undefined) list.scrollTop = top;
    this.#shown = place;
  }

  hostDisconnected(): void {
    this.#shown = undefined;
  }
}
