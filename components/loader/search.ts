/** A page of any size is walked in slices of about this length. */
const SLICE_MS = 5;
const MOST_CHANGES = 100;

/**
 * Watches the document and its open shadow roots, and reports these tags,
 * perhaps more than once each. It stops once all of them are defined.
 */
export function searchFor(tags: string[], found: (element: Element) => void): void {
  /** A set, so that a root which is asked for many times over is walked once. */
  const pending = new Set<ParentNode>();
  const awaited = new Set<string>();
  let walk: Generator | undefined;

  const observer = new MutationObserver((records) => {
    // One walk of the page is cut into slices, and a long list of changes could not be.
    if (records.length > MOST_CHANGES) return search(document);
    for (const { target, addedNodes } of records) {
      for (const node of addedNodes.length > MOST_CHANGES ? [target] : addedNodes) {
        if ('children' in node) search(node as ParentNode);
      }
    }
  });

  /** Only a walk finds shadow roots. Each step is one element, so that it can pause anywhere. */
  function* steps(): Generator {
    for (const top of pending) {
      pending.delete(top);
      // These come first, so that their place is held before the next paint.
      top.querySelectorAll(tags.join()).forEach(found);
      const elements = document.createNodeIterator(top, NodeFilter.SHOW_ELEMENT);
      for (let next; (next = elements.nextNode());) yield visit(next as Element);
    }
  }

  function visit(element: Element): void {
    const { localName, shadowRoot } = element;
    if (tags.includes(localName)) return found(element);
    if (shadowRoot) return watch(shadowRoot);
    if (!localName.includes('-') || awaited.has(localName)) return;
    // The page's own component gets its shadow root once it is defined, which no observer sees.
    awaited.add(localName);
    customElements.whenDefined(localName).then(
      () => search(document),
      () => undefined,
    );
  }

  function slice(): void {
    const end = performance.now() + SLICE_MS;
    while (walk && performance.now() < end) if (walk.next().done) walk = undefined;
    if (walk) setTimeout(slice);
  }

  function search(top: ParentNode): void {
    if (tags.every((tag) => customElements.get(tag))) return observer.disconnect();
    pending.add(top);
    if (walk) return;
    walk = steps();
    queueMicrotask(slice);
  }

  function watch(root: ParentNode): void {
    observer.observe(root, { childList: true, subtree: true });
    search(root);
  }

  watch(document);
  // No observer sees a root given to a plain element, as the page's scripts may have done by now.
  addEventListener('load', () => search(document));
}
