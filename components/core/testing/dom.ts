import { emulateMedia } from '@web/test-runner-commands';
import type { LitElement } from 'lit';

declare function afterEach(hook: () => unknown): void;

const stage = document.createElement('div');
document.body.append(stage);

afterEach(async () => {
  // A removed game lets go only when its clock moves, and a test's clock has stopped. One whose
  // server is down would go on dialling through the tests that follow.
  dispatchEvent(new Event('pagehide'));
  stage.replaceChildren();
  await reduceMotion(false);
});

export async function reduceMotion(reduce = true): Promise<void> {
  const isSet = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches === reduce;
  if (isSet()) return;
  await emulateMedia({ reducedMotion: reduce ? 'reduce' : 'no-preference' });
  // In Firefox the setting reaches the page a little later.
  await until(isSet);
}

/** Puts an element on the page, in a box of the given width, until the test ends. */
export async function mount<Element extends LitElement>(
  tag: string,
  properties: Partial<Element> = {},
  width = 375,
): Promise<Element> {
  const box = stage.appendChild(document.createElement('div'));
  box.style.width = `${width}px`;
  const element = box.appendChild(
    Object.assign(document.createElement(tag) as Element, properties),
  );
  await element.updateComplete;
  return element;
}

/** Every match, through all shadow roots. */
export function queryAll(root: Element, selector: string): HTMLElement[] {
  const children = [...(root.shadowRoot?.children ?? []), ...root.children];
  return children.flatMap((child) => [
    ...(child.matches(selector) ? [child as HTMLElement] : []),
    ...queryAll(child, selector),
  ]);
}

/** All the text inside, through shadow roots, with white space folded. */
export function textOf(node: Node): string {
  if (node instanceof Text) return node.data.replace(/\s+/g, ' ').trim();
  const shadow = node instanceof Element ? (node.shadowRoot?.childNodes ?? []) : [];
  return [...shadow, ...node.childNodes].map(textOf).filter(Boolean).join(' ');
}

/** The button with this accessible name, if it is there. */
export function button(root: Element, name: string): HTMLElement | undefined {
  return queryAll(root, 'button').find((it) => (it.ariaLabel ?? textOf(it)) === name);
}

/** Looks on every frame until `find` gives something truthy. The test's timeout bounds it. */
export async function until<Value>(find: () => Value): Promise<NonNullable<Value>> {
  const { firstChild } = stage;
  for (;;) {
    const found = find();
    if (found) return found;
    if (firstChild && !firstChild.isConnected && !stage.hasChildNodes()) {
      throw new Error(`Never true: ${find.toString()}`);
    }
    await new Promise(requestAnimationFrame);
  }
}

/** Presses a button as soon as it is there and enabled. */
export async function press(root: Element, name: string): Promise<void> {
  const enabled = (): HTMLElement | undefined => {
    const found = button(root, name);
    return found?.matches(':enabled') ? found : undefined;
  };
  (await until(enabled)).click();
}

/** Collects the `detail` of every such event that leaves an element from now on. */
export function record(element: EventTarget, name: string): unknown[] {
  const details: unknown[] = [];
  element.addEventListener(name, (event) => details.push((event as CustomEvent).detail));
  return details;
}

/** Waits until these words are somewhere in the element. */
export const shows = (root: Element, words: string): Promise<boolean> =>
  until(() => textOf(root).includes(words));
