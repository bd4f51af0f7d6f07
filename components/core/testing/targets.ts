/**
 * The pointer targets under `root` that are narrower or lower than 44 px, one line each. A field is
 * measured by its label if that is larger, and a control by the `::after` that extends it.
 *
 * Two exceptions: a link in a sentence; and the board's cells, which must fit a row into 300 px and
 * are held to WCAG's own 24 px. A board that is only watched has no targets.
 */
export function smallTargets(root: Element): string[] {
  const TARGETS = `button, a[href], input, select, textarea, summary, [role=button], [role=gridcell],
    [role=radio], [role=switch], [role=tab]`;

  const inside = (parent: Element): Element[] =>
    [...(parent.shadowRoot?.children ?? []), ...parent.children]
      .filter((child) => !child.matches('[inert], svg'))
      .flatMap((child) => [child, ...inside(child)]);

  const isInSentence = (link: HTMLElement): boolean =>
    link.localName === 'a' &&
    getComputedStyle(link).display === 'inline' &&
    link.parentElement?.textContent.trim() !== link.textContent.trim();

  /** The layout's sizes, which an entrance that scales does not change. */
  const sizesOf = (target: HTMLElement): [number, number][] => {
    const labels = target instanceof HTMLInputElement ? [...(target.labels ?? [])] : [];
    const { content, position, width, height } = getComputedStyle(target, '::after');
    const boxes = [target, ...labels].map((it): [number, number] => [
      it.offsetWidth,
      it.offsetHeight,
    ]);
    const isExtended = content !== 'none' && position === 'absolute';
    return isExtended ? [...boxes, [parseFloat(width), parseFloat(height)]] : boxes;
  };

  const leastFor = (target: HTMLElement): number => (target.role === 'gridcell' ? 24 : 44);

  return inside(root)
    .filter((it): it is HTMLElement => it.matches(TARGETS) && !it.closest('[aria-readonly=true]'))
    .filter((it) => it.checkVisibility({ visibilityProperty: true }) && !isInSentence(it))
    .filter((it) => !sizesOf(it).some((size) => Math.min(...size) >= leastFor(it)))
    .map((it) => {
      const owner = (it.getRootNode() as Partial<ShadowRoot>).host?.localName ?? 'page';
      const name = (it.ariaLabel ?? it.textContent).replace(/\s+/g, ' ').trim().slice(0, 40);
      const size = `${it.offsetWidth}×${it.offsetHeight}`;
      return `${owner}: ${[it.localName, ...it.classList].join('.')} "${name}" is ${size}`;
    });
}
