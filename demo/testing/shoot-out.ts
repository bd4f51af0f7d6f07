import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

const STACKS: Record<string, string> = { E: 'Esquerda', C: 'Centro', D: 'Direita' };

/** One letter a card, kick first. Whoever kicks first wins these by four goals to one. */
export const FOUR_TO_ONE = 'EC EE EC EE CE CC DE DD DD DC'.split(' ');

export const button = (page: Page, name: string): Locator =>
  page.getByRole('button', { name, exact: true });

/** The stacks that can be played now. */
export const stacks = (page: Page): Locator =>
  page.getByRole('button', { name: /Esquerda|Centro|Direita/, disabled: false });

/** Plays a card, named by its first letter. */
export async function play(page: Page, card = ''): Promise<void> {
  await button(page, STACKS[card] ?? card).click();
  await button(page, 'Jogar carta').click();
}

/** Sends two visitors to the queue, and gives them back with the first kicker first. */
export async function pairUp(one: Page, other: Page): Promise<[Page, Page]> {
  for (const page of [one, other]) await button(page, 'Jogar online').click();
  const playable = async (): Promise<number> =>
    (await stacks(one).count()) + (await stacks(other).count());
  await expect.poll(playable).toBe(3);
  return (await stacks(one).count()) > 0 ? [one, other] : [other, one];
}
