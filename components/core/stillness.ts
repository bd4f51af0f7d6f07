import { css } from 'lit';

/**
 * With no duration, an entrance is over and a loop is idle. Pausing would hold an entrance half
 * way, and `animation: none` would play it again on the way back.
 */
const still = css`
  :host,
  *,
  ::before,
  ::after {
    animation-duration: 0s !important;
    animation-delay: 0s !important;
    transition: none !important;
  }
`;

/**
 * Ends every animation in a game, and in whatever it renders meanwhile. A rule cannot cross shadow
 * roots, so each is lent a sheet; a game in sight pays nothing for this.
 */
export class Stillness {
  readonly #game: Element;
  readonly #held = new Set<ShadowRoot>();
  #arrivals?: MutationObserver;

  constructor(game: Element) {
    this.#game = game;
  }

  hold(): void {
    if (this.#arrivals) return;
    this.#arrivals = new MutationObserver((changes) => {
      for (const { addedNodes } of changes) for (const node of addedNodes) this.#cover(node);
      for (const root of this.#held) if (!root.isConnected) this.#uncover(root);
    });
    this.#cover(this.#game);
    for (const animation of [...this.#held].flatMap((root) => root.getAnimations())) {
      // Those that a script started, which no style reaches.
      if (animation.constructor === Animation) animation.finish();
    }
  }

  release(): void {
    this.#arrivals?.disconnect();
    this.#arrivals = undefined;
    for (const root of this.#held) this.#uncover(root);
  }

  #cover(node: Node): void {
    if (!(node instanceof Element || node instanceof ShadowRoot)) return;
    const root = node instanceof Element && node.shadowRoot;
    if (root && still.styleSheet && !this.#held.has(root)) {
      this.#held.add(root);
      root.adoptedStyleSheets = [...root.adoptedStyleSheets, still.styleSheet];
      this.#arrivals?.observe(root, { childList: true, subtree: true });
      this.#cover(root);
    }
    // What the page put inside the tag is the page's own.
    if (node !== this.#game) for (const child of node.children) this.#cover(child);
  }

  #uncover(root: ShadowRoot): void {
    this.#held.delete(root);
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((it) => it !== still.styleSheet);
  }
}
