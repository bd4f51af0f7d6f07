import { expect, test } from 'vitest';
import { useArcade } from './testing/arcade.ts';
import { button, play, stacks } from './testing/shoot-out.ts';

const arcade = useArcade();

test('a link waits for its maker, opens a private match and its rematch, and is then spent', async () => {
  const away = await arcade.visit('/arena/');
  await button(away, 'Amigo').click();
  await button(away, 'Criar convite').click();
  const link = await away.getByLabel('Link do convite').inputValue();
  expect(link).toMatch(new RegExp(`^${arcade.url}/arena/#vira-invite=\\w{4}-\\w{4}$`));
  await away.evaluate((own) => (location.href = own), link);
  await away.getByText('Este convite é seu.').waitFor();
  await away.close();

  const friend = await arcade.visit(link);
  await friend.getByText('Esperando quem convidou…').waitFor();
  const maker = await away.context().newPage();
  await maker.goto(`${arcade.url}/arena/`);
  const playable = async () => (await stacks(maker).count()) + (await stacks(friend).count());
  await expect.poll(playable, { timeout: 15_000 }).toBe(3);
  const [first, second] = (await stacks(maker).count()) ? [maker, friend] : [friend, maker];

  const resign = (page) => page.locator('arena-match').dispatchEvent('resign');
  await play(first, 'E');
  await play(second, 'D');
  await button(second, 'Centro').click();
  await resign(second);
  await button(second, 'Revanche').click();
  // The offer outlasts a look at the replay, in which each player keeps their own side.
  for (const [page, score] of [
    [first, 'Mandante 1, Visitante 0.'],
    [second, 'Mandante 0, Visitante 1.'],
  ]) {
    await button(page, 'Rever partida').click();
    await page.locator('arena-stands').getByText(score, { exact: true }).waitFor();
    await page.locator('arena-stands').getByRole('button', { name: 'início' }).click();
  }
  await button(first, 'Aceitar revanche').click();
  // The other player kicks first this time.
  await second.getByRole('heading', { name: 'Sua vez de chutar!' }).waitFor();
  await resign(second);
  await button(friend, 'Voltar ao início').waitFor();

  await friend.reload();
  await button(friend, 'Carteira: 1.000 $VIRA').waitFor();
  await button(friend, 'Jogar online').click({ trial: true });
  expect(await friend.getByRole('dialog').count()).toBe(0);
  expect(friend.url()).toBe(link);
  await maker.getByText('O rival já saiu.').waitFor();
});
