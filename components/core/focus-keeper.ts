import type { ReactiveController } from 'lit';
import { focusedElement } from './focus.ts';

const WATCHED = {
  subtree: true,
  childList: true,
  attributeFilter: ['disabled', 'hidden', 'inert'],
};

/**
 * Keeps the focus in a game when the control that has it is removed, disabled or covered. Left to
 * the browser it would fall to the host page, and take the keys and a screen reader with it.
 *
 * A screen that knows a better place moves the focus itself, and has until the next frame. Failing
 * that, the nearest box that is left holds it, and gives it back if the control returns.
 */
export class FocusKeeper implements ReactiveController {
  readonly #game: HTMLElement;
  /** The control, and then what is around it, from the inside out. */
  #trail: Element[] = [];
  #holder?: Element;
  #stopWatching?: () => void;
  #frame = 0;

  constructor(game: HTMLElement) {
    this.#game = game;
    game.addEventListener('focusin', this.#follow);
  }

  hostDisconnected(): void {
    this.#forget();
  }

  /** Neither mutations nor moves of the focus leave their shadow root, so each root is watched. */
  readonly #follow = (): void => {
    const focused = focusedElement();
    if (focused === this.#holder) return;
    this.#forget();
    this.#trail = this.#trailOf(focused);
    const roots = new Set(this.#trail.map((element) => element.getRootNode()));
    const observer = new MutationObserver(this.#checkSoon);
    const listening = new AbortController();
    for (const root of roots) {
      observer.observe(root, WATCHED);
      root.addEventListener('focusin', this.#follow, { signal: listening.signal });
      root.addEventListener('focusout', this.#checkSoon, { signal: listening.signal });
    }
    this.#stopWatching = () => {
      observer.disconnect();
      listening.abort();
    };
  };

  readonly #checkSoon = (): void => {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#check();
    });
  };

  #check(): void {
    const focused = focusedElement();
    const lastLost = this.#trail.findLastIndex(isLost);
    const [control] = this.#trail;
    if (lastLost < 0 && focused === this.#holder) return this.#giveBack();
    if (lastLost < 0) return focused === control ? undefined : this.#forget();

    const holder = this.#trail.slice(lastLost + 1).find(canHold);
    const hasFallen =
      focused === document.body
        ? !this.#holder || holder !== this.#holder
        : this.#trail.some((it) => it === focused);
    if (!hasFallen || !holder) return this.#forget();
    this.#holder = holder;
    if (!holder.hasAttribute('tabindex')) holder.tabIndex = -1;
    holder.focus({ preventScroll: true });
  }

  #giveBack(): void {
    const [control] = this.#trail;
    if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  }

  #trailOf(element: Node | null): Element[] {
    if (!(element instanceof Element) || element === this.#game) return [];
    const parent = element.assignedSlot ?? element.parentNode;
    return [element, ...this.#trailOf(parent instanceof ShadowRoot ? parent.host : parent)];
  }

  #forget(): void {
    this.#stopWatching?.();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#trail = [];
    this.#holder = undefined;
  }
}

const isLost = (element: Element): boolean =>
  !element.isConnected || element.matches(':disabled, [hidden], [inert]');

/** Tab would skip all that is inside a shadow host with a negative index. */
const canHold = (element: Element): element is HTMLElement =>
  element instanceof HTMLElement &&
  !element.shadowRoot &&
  element.localName !== 'label' &&
  element.getClientRects().length > 0;
