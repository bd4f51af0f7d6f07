import { spawnSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { recordEvents, useArcade } from './testing/arcade.ts';
import { button, play, stacks } from './testing/shoot-out.ts';

const arcade = useArcade();

const CLI = fileURLToPath(new URL('../party/tools/cli.mjs', import.meta.url));
const verify = (...args) =>
  spawnSync(process.execPath, [CLI, 'verify', ...args], { cwd: arcade.data, encoding: 'utf8' });

test('a match is watched live, verified, replayed, and checked from the command line', async () => {
  const player = await arcade.visit('/arena/');
  const ends = await recordEvents(player, 'arena-end');
  await button(player, 'Jogar contra o robô').click();
  await stacks(player).first().waitFor();
  await button(player, 'Lances').click();
  await button(player, 'Compartilhar').click();
  const link = await player.getByLabel('Link da partida').inputValue();
  await button(player, 'Fechar').click();

  const spectator = await arcade.visit(link);
  await spectator.getByText('Ao vivo').waitFor();
  await play(player, 'Esquerda');
  const firstKick = /Chute: \w+\. Defesa: \w+\..* Mandante \d, Robô \d\./;
  await spectator.getByRole('status').getByText(firstKick).waitFor();
  await button(player, 'Lances').click();
  await button(player, 'Desistir').click();
  await button(player, 'Desistir').click();
  await button(spectator, 'Partida verificada').waitFor();
  await button(spectator, 'Reproduzir').waitFor();
  await spectator.close();

  await button(player, 'Partida verificada').click();
  const head = await player.getByText(/^[0-9a-f]{64}$/).textContent();
  const download = player.waitForEvent('download');
  await player.getByRole('link', { name: 'Baixar registro' }).click();
  const file = path.join(arcade.data, 'match.json');
  await (await download).saveAs(file);

  const [{ matchId }] = await ends();
  const later = await arcade.visit('/arena/');
  await later.locator('penalty-arena').evaluate((it, id) => it.setAttribute('match', id), matchId);
  await later.getByRole('heading', { name: 'O robô venceu por desistência.' }).waitFor();
  await button(later, 'Cobrança anterior').click();
  await later.getByRole('heading', { name: /escolhe o chute/ }).waitFor();
  await later.getByRole('status').getByText(firstKick).waitFor();

  expect(verify('match.json', '--head', head)).toMatchObject({ status: 0, stderr: '' });
  await writeFile(
    file,
    (await readFile(file, 'utf8')).replace('"card": "left"', '"card": "right"'),
  );
  const changed = verify('match.json');
  expect([changed.status, changed.stderr]).toEqual([1, expect.stringContaining('broken_chain')]);
});
