import { Webhook } from 'standardwebhooks';
import { expect, onTestFinished, test } from 'vitest';
import { startReceiver } from '../party/webhooks/testing/receiver.ts';
import { useArcade } from './testing/arcade.ts';
import { button, pairUp } from './testing/shoot-out.ts';

const arcade = useArcade();

const link = (page, name) => page.getByRole('link', { name, exact: true });

async function confirm(page, action, reason) {
  const dialog = page.getByRole('dialog');
  if (reason) await dialog.getByLabel('Motivo').fill(reason);
  await button(dialog, action).click();
  await dialog.waitFor({ state: 'detached' });
}

test('an operator changes a price, adds a webhook and forces a result, and everyone sees it', async () => {
  const receiver = await startReceiver();
  onTestFinished(() => receiver.close());
  const admin = await arcade.visit('/admin/#/demo/settings', {
    viewport: { width: 1280, height: 800 },
  });
  const complaints = [];
  admin.on('console', (it) => it.type() === 'error' && complaints.push(it.text()));
  await admin.getByLabel('Token do operador').fill(arcade.token);
  await button(admin, 'Entrar').click();

  await admin.getByLabel('Gol de Ouro').fill('437');
  await button(admin, 'Revisar e salvar').click();
  await confirm(admin, 'Salvar', 'Promoção de Natal');

  await link(admin, 'Webhooks').click();
  await button(admin, 'Adicionar destino').click();
  await admin.getByLabel('Endereço').fill(receiver.url);
  await confirm(admin, 'Salvar');
  const webhook = new Webhook(await admin.getByText(/^whsec_/).textContent());

  const one = await arcade.visit('/arena/');
  await button(one, 'Carteira').click();
  await button(one, 'Cartas VIP').click();
  await button(one, 'Comprar Gol de Ouro por 437 $VIRA').click();
  await one.getByText('Gol de Ouro já está no seu inventário!').waitFor();
  await button(one, 'Fechar').click();
  await button(one, 'Carteira: 563 $VIRA').waitFor();
  const players = await pairUp(one, await arcade.visit('/arena/'));

  await link(admin, 'Partidas').click();
  await admin.getByRole('row', { name: 'Ao vivo' }).getByRole('link').click();
  await button(admin, 'Forçar resultado').click();
  await admin.getByRole('combobox', { name: 'Resultado' }).selectOption('seat-1');
  await confirm(admin, 'Forçar resultado', 'Queda de energia');
  const ruling = { name: 'Resultado definido pela organização.' };
  const headlines = await Promise.all(
    players.map((it) => it.getByRole('heading', ruling).innerText()),
  );
  expect(headlines.map((it) => it.split('\n')[0]).sort()).toEqual(['DERROTA', 'VITÓRIA!']);

  const deliveries = [await receiver.next(), await receiver.next()];
  const events = deliveries.map(({ body, headers }) => webhook.verify(body, headers));
  const matchId = admin.url().split('/').at(-1);
  const forced = { type: 'match.ended', data: { matchId, isForced: true } };
  expect(events).toMatchObject([forced, forced]);
  expect(events.map(({ data }) => data.result).sort()).toEqual(['loss', 'win']);

  await link(admin, 'Auditoria').click();
  await admin
    .getByRole('row', { name: /Resultado definido.*Operador.*Queda de energia/ })
    .waitFor();
  await admin.getByRole('row', { name: /Gol de Ouro.*500.*437.*Promoção de Natal/ }).waitFor();
  // The page's policy is strict, and the browser complains here of whatever it blocks.
  expect(complaints).toEqual([]);
});

test('the console cannot be framed, and runs no script but its own', async () => {
  const { headers } = await fetch(`${arcade.url}/admin`);
  const policy = headers.get('Content-Security-Policy').split('; ');
  expect(policy).toEqual(expect.arrayContaining(["script-src 'self'", "frame-ancestors 'none'"]));
});
