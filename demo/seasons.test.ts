import { expect, test } from 'vitest';
import { serve } from '../party/tools/serve.ts';
import { useArcade } from './testing/arcade.ts';
import { winByResignation } from './testing/resignation.ts';
import { button } from './testing/shoot-out.ts';

const arcade = useArcade();

const board = async (query = '') =>
  (await fetch(`${arcade.url}/api/leaderboards/arena-classic${query}`)).json();

test('a season that ends while the server is down is frozen, and its prize is claimed from the inbox', async () => {
  const [ana, bia] = await winByResignation(arcade);
  await button(bia, 'Voltar ao início').click();
  await expect.poll(async () => (await board()).total).toBe(2);
  const { season, rows } = await board();

  await ana.close();
  await arcade.kill();
  const later = await serve({
    port: Number(new URL(arcade.url).port),
    address: '127.0.0.1',
    data: arcade.data,
    env: { VIRA_ADMIN_TOKEN: crypto.randomUUID() },
    entry: 'party/seasons/testing/next-season-worker.ts',
  });
  try {
    expect(await board()).toMatchObject({ season: { number: season.number + 1 }, rows: [] });
    expect(await board(`?season=${season.number}`)).toMatchObject({ isFrozen: true, rows });
    await bia.reload();
    await bia.getByRole('button', { name: 'Correio' }).click();
    await bia.getByText('2º lugar de 2').waitFor();
    await bia.getByRole('button', { name: 'Receber' }).click();
    await bia.getByText('Recebido').waitFor();
    await button(bia, 'Fechar').click();
    await button(bia, 'Carteira: 3.500 $VIRA').waitFor();
  } finally {
    await later.stop();
  }
});
