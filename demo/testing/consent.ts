import type { Page } from 'playwright-core';

/** Goes through the consent screen, once it is showing. */
export async function acceptTerms(page: Page): Promise<void> {
  await page.getByRole('checkbox', { name: /Termos/ }).check();
  await page.getByRole('button', { name: 'Aceitar', exact: true }).click();
}
