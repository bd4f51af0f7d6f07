import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** A press that moves less than this is a tap. */
const SLACK = 10;

export interface Drag<Item> {
  item: Item;
  /** From where the press began, in the host's own pixels. */
  x: number;
  y: number;
}

interface Listeners<Item> {
  lift(item: Item): void;
  drop(at: PointerEvent): void;
}

/** Follows one pointer from a press on an item to its release. */
export class DragController<Item> implements ReactiveController {
  current: Drag<Item> | undefined;
  #press: AbortController | undefined;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly listeners: Listeners<Item>,
  ) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.cancel();
  }

  press(item: Item, start: PointerEvent): void {
    const handle = start.currentTarget;
    if (!(handle instanceof HTMLElement) || !start.isPrimary || start.button !== 0) return;
    this.cancel();
    this.#press = new AbortController();
    const { signal } = this.#press;
    const follow = (type: `pointer${'move' | 'up' | 'cancel'}`, then: (at: PointerEvent) => void) =>
      handle.addEventListener(type, (at) => at.pointerId === start.pointerId && then(at), {
        signal,
      });

    handle.setPointerCapture(start.pointerId);
    follow('pointermove', (at) => this.#move(item, start, at));
    follow('pointercancel', () => this.cancel());
    follow('pointerup', (at) => {
      if (this.current) this.listeners.drop(at);
      this.cancel();
    });
  }

  cancel(): void {
    this.#press?.abort();
    if (this.current) this.host.requestUpdate();
    this.current = undefined;
  }

  #move(item: Item, start: PointerEvent, at: PointerEvent): void {
    // The page may have scaled us, and then a pixel on the screen is not one of ours.
    const scale = this.host.getBoundingClientRect().width / this.host.offsetWidth;
    const [x, y] = [(at.clientX - start.clientX) / scale, (at.clientY - start.clientY) / scale];
    if (!this.current) {
      if (Math.hypot(x, y) < SLACK) return;
      this.listeners.lift(item);
    }
    this.current = { item, x, y };
    this.host.requestUpdate();
  }
}
