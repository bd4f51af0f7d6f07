import { expect, test } from 'vitest';
import { partnerToken, TEST_KEYS } from '../party/identity/testing/sign-in.ts';
import { DEMO_CONFIG } from '../party/partners/protocol.ts';
import { recordEvents, useArcade } from './testing/arcade.ts';
import { button } from './testing/shoot-out.ts';

const arcade = useArcade();

async function openProfile(page) {
  await page.getByRole('button', { name: /^Carteira/ }).click();
  await button(page, 'Perfil').click();
  return page.locator('vira-profile .id').textContent();
}

test('a guest moves to a new phone by recovery code, signs in there, and signs out', async () => {
  await arcade.admin('PUT', '/partners/demo', {
    origins: ['*'],
    config: DEMO_CONFIG,
    keys: TEST_KEYS,
  });
  const old = await arcade.visit('/arena/', { permissions: ['clipboard-read', 'clipboard-write'] });
  const playerId = await openProfile(old);
  await old.getByLabel('Apelido').fill('Marta');
  await old.keyboard.press('Enter');
  await old.getByText('Apelido salvo!').waitFor();
  await button(old, 'Código de recuperação').click();
  await button(old, 'Copiar código').click();
  await old.getByText('Código copiado!').waitFor();
  const code = await old.evaluate(() => navigator.clipboard.readText());
  await button(old, 'Já guardei').click();
  await old.getByText('Código guardado.').waitFor();

  await arcade.kill();
  await arcade.start();
  const page = await arcade.visit('/arena/');
  const arena = page.locator('penalty-arena');
  const logins = await recordEvents(page, 'vira-login-request');
  await openProfile(page);
  await button(page, 'Já tenho um código').click();
  await page.getByLabel('Código de recuperação').fill(code.toLowerCase());
  await button(page, 'Recuperar conta').click();
  await button(page, 'Perfil').click();
  await page.getByText('Marta').waitFor();

  await button(page, 'Entrar').click();
  expect(await logins()).toHaveLength(1);
  await arena.evaluate((it, token) => it.setAttribute('token', token), await partnerToken());
  expect(await openProfile(page)).toBe(playerId);
  await page.getByText('Conta conectada').waitFor();
  // The old phone held the guest's session, which the sign-in ended.
  await old.getByRole('dialog').waitFor({ state: 'detached' });

  await arena.evaluate((it) => it.removeAttribute('token'));
  expect(await openProfile(page)).not.toBe(playerId);
  await page.getByText('Visitante').waitFor();
});
