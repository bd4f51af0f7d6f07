import { expect, test } from 'vitest';
import { useArcade } from './testing/arcade.ts';
import { acceptTerms } from './testing/consent.ts';

// Whatever the environment holds, this server gets the sandbox.
const arcade = useArcade({ MERCADO_PAGO_ACCESS_TOKEN: '', VIRA_MODE: '' });

const press = (page, name) => page.getByRole('button', { name }).click();
const codeOn = (page) => page.getByRole('textbox', { name: 'Pix Copia e Cola' }).inputValue();

test('a guest buys by Pix, finds the same code on return, and hears of a payment made while away', async () => {
  let page = await arcade.visit('/arena/', { permissions: ['clipboard-read', 'clipboard-write'] });
  const phone = page.context();
  const comeBack = async () => {
    page = await phone.newPage();
    await page.goto(`${arcade.url}/arena/`);
  };

  await press(page, /^Carteira/);
  await press(page, 'Comprar $VIRA');
  await press(page, '4,90');
  await acceptTerms(page);
  await press(page, 'Já guardei');
  await page.getByRole('textbox', { name: 'E-mail' }).fill('ana@example.com');
  await page.keyboard.press('Enter');
  await press(page, 'Copiar código');
  const code = await codeOn(page);
  await page.getByText('Código copiado!').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(code);

  await page.close();
  await arcade.kill();
  await arcade.start();
  await comeBack();
  expect(await codeOn(page)).toBe(code);
  await press(page, 'Simular pagamento');
  await page.getByText('Pagamento confirmado!').waitFor();
  await press(page, 'Continuar');

  await press(page, 'Carteira: 1.500 $VIRA');
  await press(page, 'Comprar $VIRA');
  const ordering = page.waitForResponse('**/api/me/commands');
  await press(page, /1\.100/);
  const ordered = await ordering;
  const { orderId } = (await ordered.json()).result;
  const { authorization } = await ordered.request().allHeaders();
  expect(await codeOn(page)).not.toBe(code);
  await page.close();
  await fetch(`${arcade.url}/api/me/commands`, {
    method: 'POST',
    headers: { authorization, 'Idempotency-Key': 'at-the-bank' },
    body: JSON.stringify({ type: 'pix.simulate', orderId }),
  });
  await expect
    .poll(() => arcade.admin('GET', `/partners/demo/orders/${orderId}`))
    .toMatchObject({ status: 'paid' });

  await comeBack();
  await page.getByText('+1.100').waitFor();
  await press(page, 'Continuar');
  await page.getByRole('button', { name: 'Carteira: 2.600 $VIRA' }).waitFor();
});
