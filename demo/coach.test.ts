import { expect, test } from 'vitest';
import { recordEvents, useArcade } from './testing/arcade.ts';
import { button, stacks } from './testing/shoot-out.ts';

const arcade = useArcade();

test('the coach reviews a match against the equilibrium bot, and finds no error of the bot', async () => {
  const page = await arcade.visit('/arena/');
  const kicks = await recordEvents(page, 'arena-kick');
  await page.getByLabel('Nível do robô').selectOption('equilibrium');
  await button(page, 'Jogar contra o robô').click();

  const coach = button(page, 'Treinador');
  for (;;) {
    await stacks(page).or(coach).first().waitFor();
    if (await coach.isVisible()) break;
    await stacks(page).first().click();
    await button(page, 'Jogar carta').click();
  }

  await coach.click();
  await page.getByText('Todos os lances', { exact: true }).click();
  const rows = (await page.locator('arena-coach tr').allInnerTexts()).slice(1);
  const cells = rows.map((row) => row.split('\t'));
  const { score } = (await kicks()).at(-1);
  expect(cells).toHaveLength((await kicks()).length);
  expect(cells.at(-1)[1]).toBe(score.you > score.opponent ? '100%' : '0%');
  expect(new Set(cells.map(([, , , rival]) => rival))).toEqual(new Set(['0']));
});
