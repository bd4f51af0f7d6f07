import { createRequire } from 'node:module';
import type Axe from 'axe-core';
import type { Page } from 'playwright-core';

declare const axe: typeof Axe;

/** The games have checks of their own. */
const GAMES = 'penalty-arena, fusion-board, jogadas-machine';

/** What is wrong with a page of the site so far, one line each. */
export async function auditPage(page: Page): Promise<string[]> {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
  return page.evaluate(async (games) => {
    const { violations } = await axe.run({ exclude: games }, { resultTypes: ['violations'] });
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    const shifts = observer.takeRecords() as unknown as {
      hadRecentInput: boolean;
      sources: { node: Node | null }[];
    }[];
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ...shifts
        .flatMap(({ hadRecentInput, sources }) => (hadRecentInput ? [] : sources))
        .flatMap(({ node }) => (node ? [`moved: ${node.nodeName} ${node.textContent ?? ''}`] : [])),
      ...performance
        .getEntriesByType('resource')
        .flatMap(({ name }) => (name.startsWith(location.origin) ? [] : [`third party: ${name}`])),
      ...(document.documentElement.scrollWidth > innerWidth ? ['wider than the screen'] : []),
    ];
  }, GAMES);
}
