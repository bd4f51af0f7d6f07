/** Games that the visitor has touched or typed in. */
const engaged = new WeakSet<Node>();

/** Notes that the visitor is using a game, and keeps what they type in it from the page. */
export function watchInput(game: HTMLElement): void {
  for (const gesture of ['pointerdown', 'keydown']) {
    game.addEventListener(gesture, () => engaged.add(game), { capture: true, passive: true });
  }
  // The page sees our tag and not a field, so typing would set off its shortcuts.
  for (const type of ['keydown', 'keyup', 'keypress'] as const) {
    game.addEventListener(type, (event) => {
      // A field that the page put in a slot is the page's own.
      if (event.target !== game) return;
      const [target] = event.composedPath();
      const isField = target instanceof Element && target.matches('input, textarea, select');
      if (isField && event.key !== 'Escape' && event.key !== 'Tab') event.stopPropagation();
    });
  }
}

export function focusedElement(): Element | null {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused;
}

/** The shadow hosts around a node, from the inside out. */
function hostsOf(node: Node): Element[] {
  const root = node.getRootNode();
  return root instanceof ShadowRoot ? [root.host, ...hostsOf(root.host)] : [];
}

/**
 * Moves focus within a game that the visitor is using. It never takes focus from the host page,
 * and never scrolls it.
 */
export function moveFocus(target: HTMLElement | null | undefined): void {
  const game = target && hostsOf(target).find((host) => engaged.has(host));
  // Focus falls to the body when the button that had it leaves the screen.
  if (game && (game.matches(':focus-within') || document.activeElement === document.body)) {
    target.focus({ preventScroll: true });
  }
}
