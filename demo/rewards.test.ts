import { expect, test } from 'vitest';
import { partnerToken, TEST_KEYS } from '../party/identity/testing/sign-in.ts';
import { DEMO_CONFIG } from '../party/partners/protocol.ts';
import { useArcade } from './testing/arcade.ts';
import { acceptTerms } from './testing/consent.ts';

const arcade = useArcade();

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('a signed-in player redeems a code that outlives a crash, and opens a box', async () => {
  await arcade.admin('PUT', '/partners/demo', {
    origins: ['*'],
    config: DEMO_CONFIG,
    keys: TEST_KEYS,
  });
  const item = '/partners/demo/catalogue/items/book';
  await arcade.admin('PUT', item, { kind: 'gift-card', name: { 'pt-BR': 'Livro' }, price: 250 });
  await arcade.admin('POST', `${item}/codes`, { codes: ['LIVRO-0001'] });

  const token = await partnerToken();
  const body = JSON.stringify({ partner: 'demo', token });
  const session = await (await fetch(`${arcade.url}/api/session`, { method: 'POST', body })).json();
  const grants = `/partners/demo/players/${session.playerId}/grants`;
  await arcade.admin('POST', grants, { amount: 300, origin: 'earned' });
  await arcade.admin('POST', grants, { asset: 'box-prize', amount: 1 });

  const page = await arcade.visit('/arena/', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await page.locator('penalty-arena').evaluate((game, it) => game.setAttribute('token', it), token);
  await press(page, 'Carteira: 1.300 $VIRA');
  await press(page, 'Resgates');
  await press(page, 'Resgatar: Livro');
  await acceptTerms(page);
  await press(page, 'Confirmar resgate');
  await page.getByText('LIVRO-0001').waitFor();

  await arcade.kill();
  await arcade.start();
  await press(page, 'Prêmios');
  await press(page, 'Meus resgates');
  await press(page, 'Ver código');
  await press(page, 'Copiar código');
  await page.getByText('Código copiado!').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('LIVRO-0001');

  await press(page, 'Voltar');
  await press(page, 'Caixas');
  await press(page, 'Abrir caixa');
  const prize = await page.locator('vira-boxes .prize .figure').textContent();
  const headers = { Authorization: `Bearer ${session.token}` };
  const me = await (await fetch(`${arcade.url}/api/me`, { headers })).json();
  const card = {
    'Visão Noturna': 'night-vision',
    'Super Muralha': 'super-wall',
    'Gol de Ouro': 'golden-goal',
  }[prize];
  expect([me.earned, me.balances.vira, me.items]).toEqual(
    card ? [50, 1050, { [card]: 1 }] : [50, 1050 + parseInt(prize), {}],
  );
});
