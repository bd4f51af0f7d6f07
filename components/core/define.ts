/** Registers a tag unless it is taken, as it is when a page loads our script twice. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
