import { chromium, type Browser, type CDPSession, type Page } from 'playwright-core';
import { legalSwaps } from '../../fusion/rules/swap.ts';
import type { RunView } from '../../fusion/rules/view.ts';
import { BROWSER_ARGS, browserPath } from '../browser.ts';

export interface Phone {
  page: Page;
  devtools: CDPSession;
}

/** As in Chrome's "Fast 4G": 9 Mbit/s down, 1.5 up, and 165 ms for each request. */
export const FOUR_G = {
  offline: false,
  latency: 165,
  downloadThroughput: 9e6 / 8,
  uploadThroughput: 1.5e6 / 8,
};

export const SLOWDOWN = { rate: 4 };

/** A player looks at a screen before leaving it, and whatever it put off is done meanwhile. */
export const LOOKING_MS = 1500;

export async function withBrowser<Figures>(
  use: (browser: Browser) => Promise<Figures>,
): Promise<Figures> {
  const browser = await chromium.launch({ executablePath: browserPath(), args: BROWSER_ARGS });
  try {
    return await use(browser);
  } finally {
    await browser.close();
  }
}

/** A new visitor, on a phone of 375 by 667, who has accepted the terms and is at home. */
export async function phoneAtHome(browser: Browser, url: string): Promise<Phone> {
  const page = await browser.newPage({ viewport: { width: 375, height: 667 }, hasTouch: true });
  await page.goto(`${url}/fusion/`);
  await page.getByRole('checkbox', { name: /Termos/ }).tap();
  await page.getByRole('button', { name: 'Aceitar' }).tap();
  await page.getByRole('button', { name: /: Abrir$/ }).waitFor();
  return { page, devtools: await page.context().newCDPSession(page) };
}

/**
 * A script for the page: `drawnAfter(name)` gives the time at which the frame that follows the next
 * such analytics event has been drawn. Timing from inside keeps the driver's own delays out.
 */
export const DRAWN_AFTER = `window.drawnAfter = (name) => new Promise((resolve) =>
  document.addEventListener('vira-analytics', ({ detail }) => {
    if (detail.name !== name) return;
    requestAnimationFrame(() => requestAnimationFrame(() => resolve(performance.now())));
  }));`;

/** Any legal swap, which wins an easy stage. */
export async function swapOnce(page: Page): Promise<void> {
  const board = await page
    .locator('fusion-stage')
    .evaluate((stage: HTMLElement & { frame: { view: RunView } }) => stage.frame.view.board);
  const cells = legalSwaps(board, 1).flatMap(({ from, to }) => [from, to]);
  for (const cell of cells) await page.getByRole('gridcell').nth(cell).tap();
}
