import { createRequire } from 'node:module';
import type Axe from 'axe-core';
import type { Page, Request } from 'playwright-core';
import { smallTargets } from '../../components/core/testing/targets.ts';

interface Channel {
  on(event: string, listener: (detail: { storyId: string; status: string }) => void): void;
  once(event: string, listener: () => void): void;
  removeAllListeners(event: string): void;
  emit(event: string, detail: object): void;
}

declare const axe: typeof Axe;
declare const __STORYBOOK_ADDONS_CHANNEL__: Channel;

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

/** For this visitor Storybook ends a story's animations, where it would wait 100 ms or more. */
export const TEST_RUNNER = { userAgent: 'Chrome StorybookTestRunner' };

/** As Storybook's own sidebar does, since loading the page again is ten times slower. */
const show = (storyId: string): Promise<string> =>
  new Promise((resolve) => {
    const channel = __STORYBOOK_ADDONS_CHANNEL__;
    channel.removeAllListeners('storyFinished');
    channel.on('storyFinished', (it) => it.storyId === storyId && resolve(it.status));
    channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
  });

/**
 * Nine elements in ten are shapes inside drawings, and axe's time goes by the element. No rule
 * judges a shape, so a drawing with no text, role or focus is audited as its empty `<svg>`.
 */
async function violationsIn(root: Element): Promise<string[]> {
  const MEANINGFUL = 'text, title, a, foreignObject, [role], [tabindex], [aria-label]';
  const drawingsIn = (parent: Element): Element[] =>
    [...(parent.shadowRoot?.children ?? []), ...parent.children].flatMap((child) =>
      child.matches('svg') && !child.querySelector(MEANINGFUL) ? [child] : drawingsIn(child),
    );
  const shapes = new Map(drawingsIn(root).map((svg) => [svg, [...svg.childNodes]]));
  for (const svg of shapes.keys()) svg.replaceChildren();
  // Its rules run before it returns, so the shapes are back before any element renders again.
  const audit = axe.run(root, {
    runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
    resultTypes: ['violations'],
    preload: false,
    selectors: false,
  });
  for (const [svg, children] of shapes) svg.append(...children);
  return (await audit).violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

/** Opens stories one after another in one page of Storybook's preview. */
export class StoryTour {
  readonly #errors: string[] = [];
  readonly #requests = new Set<Request>();

  private constructor(readonly page: Page) {
    page.on('console', (it) => {
      if (it.type() === 'error') this.#errors.push(`console: ${it.text()} ${it.location().url}`);
    });
    page.on('pageerror', (error) => this.#errors.push(`uncaught: ${error.message}`));
    page.on('request', (it) => it.resourceType() === 'script' && this.#requests.add(it));
    page.on('requestfinished', (it) => this.#requests.delete(it));
    page.on('requestfailed', (it) => this.#requests.delete(it));
  }

  static async start(page: Page, storybook: string): Promise<StoryTour> {
    const tour = new StoryTour(page);
    await page.goto(`${storybook}/iframe.html`);
    await page.locator('.sb-show-nopreview').waitFor({ state: 'attached' });
    await page.addScriptTag({ path: AXE });
    return tour;
  }

  /** Resolves when the story has drawn its screen, and the scripts that this asked for have come. */
  async open(id: string): Promise<void> {
    if ((await this.page.evaluate(show, id)) !== 'success') this.#errors.push('The story failed.');
    while (this.#requests.size > 0) {
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  /** The errors since the last call, and what is inaccessible in the story that is open. */
  async problems(): Promise<string[]> {
    const found = await this.page.evaluate<string[]>(`(async (root) => [
      ...(await (${String(violationsIn)})(root)),
      ...(${String(smallTargets)})(root),
    ])(document.querySelector('#storybook-root'))`);
    return [...this.#errors.splice(0), ...found];
  }

  /** The names of the elements in the story that is open. */
  tags(): Promise<string[]> {
    return this.page.evaluate(() => {
      const within = (root: Document | ShadowRoot): string[] =>
        [...root.querySelectorAll('*')].flatMap(({ localName, shadowRoot }) =>
          shadowRoot
            ? [localName, ...within(shadowRoot)]
            : localName.includes('-')
              ? [localName]
              : [],
        );
      return within(document);
    });
  }

  /** What the controls and the toolbar send. */
  async change(event: 'updateStoryArgs' | 'updateGlobals', detail: object): Promise<void> {
    await this.page.evaluate(
      (message) =>
        new Promise<void>((resolve) => {
          __STORYBOOK_ADDONS_CHANNEL__.once('storyFinished', resolve);
          __STORYBOOK_ADDONS_CHANNEL__.emit(message.event, message.detail);
        }),
      { event, detail },
    );
  }
}
