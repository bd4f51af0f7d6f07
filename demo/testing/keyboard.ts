import type { Locator } from 'playwright-core';

const MOST_TABS = 80;

/** Presses Tab until the control has the focus. */
export async function tabTo(control: Locator): Promise<void> {
  const element = await control.and(control.page().locator(':not(:disabled)')).elementHandle();
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    if (await element.evaluate((it) => it.matches(':focus'))) return;
    await control.page().keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${control.toString()}`);
}

/** Works a control with real keys and nothing else. */
export async function byKey(control: Locator, key = 'Enter'): Promise<void> {
  await tabTo(control);
  await control.page().keyboard.press(key);
}

/** Waits until the focus comes to a control by itself. */
export async function focusComesTo(control: Locator): Promise<void> {
  await control.and(control.page().locator(':focus')).waitFor({ state: 'attached' });
}
