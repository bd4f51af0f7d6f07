import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { COLUMN, type Route } from './route.ts';

/** Whether anything between two heights of the map is worth drawing. */
export type InSight = (top: number, foot: number) => boolean;

/** Scenery beside the road's column shows from this width. */
const WIDE_PX = 480;

/**
 * How much of the map is drawn. Its first frame holds only what the player can see, so that it
 * opens quickly on a slow phone; the rest of the world follows once that frame is on the screen.
 */
export class Sight implements ReactiveController {
  isWhole = false;

  #size = { width: COLUMN, height: 0 };
  #frame = 0;
  readonly #observer = new ResizeObserver(([entry]) => entry && this.#measure(entry.contentRect));

  /** `resized` is also called on each opening, since a page forgets its scroll while it is away. */
  constructor(
    private readonly host: ReactiveControllerHost & Element,
    private readonly resized: () => void,
  ) {
    host.addController(this);
  }

  get isWide(): boolean {
    return this.#size.width >= WIDE_PX;
  }

  hostConnected(): void {
    this.#observer.observe(this.host);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
    cancelAnimationFrame(this.#frame);
    this.isWhole = false;
    this.host.requestUpdate();
  }

  /** For a map that is scrolled to the height `centre`, as far as its ends allow. */
  around(centre: number, route: Route): InSight {
    if (this.isWhole) return () => true;
    const { width, height } = this.#size;
    const half = height / 2 / Math.min(1, width / COLUMN);
    const middle = Math.max(half, Math.min(route.height - half, centre));
    return (top, foot) => foot >= middle - half && top <= middle + half;
  }

  #measure({ width, height }: DOMRectReadOnly): void {
    if (width === 0) return;
    this.#size = { width, height };
    this.host.requestUpdate();
    void this.host.updateComplete.then(this.resized);
    cancelAnimationFrame(this.#frame);
    // Observers run after a frame's callbacks, so this one belongs to the next frame.
    this.#frame = requestAnimationFrame(() => {
      this.isWhole = true;
      this.host.requestUpdate();
    });
  }
}
