import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Stillness } from './stillness.ts';

type Host = ReactiveControllerHost & Element;

/** A game is moving again by the time that it scrolls in. */
const MARGIN = '100px';

const offScreen = new WeakSet<Node>();
const lookouts = new Set<() => void>();

/** Whether this game, or the game around this element, is off screen or in a hidden tab. */
export function isUnseen(element: Element): boolean {
  if (document.hidden || offScreen.has(element)) return true;
  const root = element.getRootNode();
  return root instanceof ShadowRoot && isUnseen(root.host);
}

/**
 * Holds a game still while nobody can see it. Its connections stay open and it still renders what
 * the server says, so there is nothing to catch up on when it is seen again.
 */
export class Visibility implements ReactiveController {
  readonly #game: Host;
  readonly #stillness: Stillness;
  #observer?: IntersectionObserver;

  constructor(game: Host) {
    this.#game = game;
    this.#stillness = new Stillness(game);
    game.addController(this);
  }

  hostConnected(): void {
    this.#observer = new IntersectionObserver(
      (entries) => {
        if (entries.at(-1)?.isIntersecting) offScreen.delete(this.#game);
        else offScreen.add(this.#game);
        this.#look();
      },
      { rootMargin: MARGIN },
    );
    this.#observer.observe(this.#game);
    document.addEventListener('visibilitychange', this.#look);
    this.#look();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    document.removeEventListener('visibilitychange', this.#look);
    offScreen.delete(this.#game);
    this.#stillness.release();
  }

  readonly #look = (): void => {
    for (const lookout of lookouts) lookout();
    if (isUnseen(this.#game)) this.#stillness.hold();
    else this.#stillness.release();
  };
}

/** Calls back each time that an element's game goes out of sight or comes back. */
export function watchVisibility(host: Host, changed: (isUnseen: boolean) => void): void {
  let wasUnseen = false;
  const lookout = (): void => {
    if (wasUnseen !== isUnseen(host)) changed((wasUnseen = !wasUnseen));
  };
  host.addController({
    hostConnected() {
      wasUnseen = isUnseen(host);
      lookouts.add(lookout);
    },
    hostDisconnected: () => void lookouts.delete(lookout),
  });
}
