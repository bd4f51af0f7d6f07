import type { Page } from 'playwright-core';
import type { Arcade } from './arcade.ts';
import { button, pairUp, play, stacks } from './shoot-out.ts';

/** The shortest rated match: one goal, and the keeper resigns. The winner comes first. */
export async function winByResignation(arcade: Arcade): Promise<[Page, Page]> {
  const visit = (): Promise<Page> =>
    arcade.visit('/arena/', { viewport: { width: 1280, height: 720 } });
  const [ana, bia] = await pairUp(await visit(), await visit());
  await play(ana, 'Esquerda');
  await play(bia, 'Direita');
  await bia.getByText('Você 0, Rival 1.', { exact: true }).waitFor();
  await stacks(bia).first().waitFor();
  await button(bia, 'Desistir').click();
  await bia.locator('vira-dialog').getByRole('button', { name: 'Desistir' }).click();
  return [ana, bia];
}
