import 'axe-core/axe.min.js';
import type Axe from 'axe-core';

declare const axe: typeof Axe;

/** What axe finds against WCAG 2.2 AA, one line each. */
export async function accessibilityProblems(element: Element): Promise<string[]> {
  const { violations } = await axe.run(element, {
    runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
  });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
