import type { Transport } from '../../client/transport.ts';
import { mount, queryAll, textOf, until } from '../../core/testing/dom.ts';
import type { Outlet, PageClass } from '../outlet.ts';
import { preview, type Preview } from './preview.ts';

/** Puts a page on an in-memory server until the test ends. */
export async function mountPage(
  page: PageClass,
  server: Pick<Transport, 'fetch' | 'clock'>,
  { width = 1000, ...options }: Preview & { width?: number } = {},
): Promise<Outlet> {
  const outlet = preview(page, server, options);
  (await mount('div', {}, width)).append(outlet);
  await outlet.updateComplete;
  return outlet;
}

/** Waits until these words are on show. */
export const see = (root: Element, words: string): Promise<boolean> =>
  until(() => textOf(root).includes(words.replace(/\s+/g, ' ')));

/** Sets the control whose label begins with these words, or whose name they are. */
export async function fill(root: Element, label: string, value: string): Promise<HTMLInputElement> {
  const isIt = ({ name, ariaLabel, labels }: HTMLInputElement): boolean =>
    name === label || (ariaLabel ?? (labels?.[0] ? textOf(labels[0]) : '')).startsWith(label);
  const controls = (): HTMLInputElement[] =>
    queryAll(root, 'input, select, textarea') as HTMLInputElement[];
  const control = await until(() => controls().findLast(isIt));
  control.value = value;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return control;
}

export async function search(root: Element, words: string): Promise<void> {
  (await fill(root, 'q', words)).form?.requestSubmit();
}

/** Submits the open dialog, with a reason if one is given. */
export async function confirm(root: Element, reason?: string): Promise<void> {
  const dialog = await until(() => queryAll(root, 'dialog[open]')[0]);
  if (reason) await fill(dialog, 'reason', reason);
  dialog.querySelector('form')?.requestSubmit();
}

/** Follows the link that has these words in it. */
export async function follow(root: Element, words: string): Promise<void> {
  (await until(() => queryAll(root, 'a').find((it) => textOf(it).includes(words)))).click();
}
