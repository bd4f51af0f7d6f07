import { expect, test } from 'vitest';
import { useArcade } from './testing/arcade.ts';
import { winByResignation } from './testing/resignation.ts';
import { button } from './testing/shoot-out.ts';

const arcade = useArcade();

test('a rated match shows on the result, the leaderboard and the career, and replays from there', async () => {
  const [ana, bia] = await winByResignation(arcade);
  await ana.getByText('Rating provisório 1662 +162').waitFor();
  for (const page of [ana, bia]) await button(page, 'Voltar ao início').click();

  await button(bia, 'Ranking').click();
  const own = bia.getByRole('region', { name: 'Sua posição' });
  expect(await own.textContent()).toMatch(/2º\s+Você\s*Ouro · \+326 para subir\s+757/);
  await bia.getByRole('list', { name: 'Pódio' }).getByText('1082').waitFor();

  await button(ana, 'Carreira').click();
  await ana.getByRole('button', { name: /Clássico Rating 1662/ }).waitFor();
  await ana.getByRole('button', { name: /1×0 Vitória Clássico .* \+162 Ver replay/ }).click();
  await ana.locator('arena-watch').waitFor({ state: 'attached' });
});
