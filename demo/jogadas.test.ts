import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { expect, test } from 'vitest';
import { recordEvents, useArcade } from './testing/arcade.ts';
import { byKey, focusComesTo, tabTo } from './testing/keyboard.ts';
import { partnerSite } from './testing/partner-site.ts';

const arcade = useArcade();

async function machineOn(page) {
  const draws = await recordEvents(page, 'jogadas-draw');
  return {
    draws,
    chips: async () => (await page.locator('.chip').allInnerTexts()).map(Number),
    async draw(mode) {
      const { length } = await draws();
      await page.getByRole('radio', { name: mode }).check();
      await page.getByRole('button', { name: 'SORTEAR' }).click();
      await expect.poll(draws).toHaveLength(length + 1);
    },
  };
}

test('on another origin, with one script and one tag, four draws by keyboard leave three chips', async () => {
  const script = `<script type="module" src="${arcade.url}/embed.js"></script>`;
  const page = await arcade.visit(
    await partnerSite(`${script}<jogadas-machine></jogadas-machine>`),
  );
  const machine = await machineOn(page);
  for (const [i, mode] of ['NORMAL', 'TURBO', 'TURBO', 'NORMAL'].entries()) {
    const radio = page.getByRole('radio', { name: mode });
    await tabTo(page.getByRole('radio', { checked: true }));
    if (!(await radio.isChecked())) await page.keyboard.press('ArrowRight');
    await focusComesTo(radio);
    await byKey(page.getByRole('button', { name: 'SORTEAR' }), i % 2 ? 'Space' : 'Enter');
    await expect.poll(machine.draws).toHaveLength(i + 1);
  }

  const draws = await machine.draws();
  expect(draws.map(({ mode }) => mode)).toEqual(['normal', 'turbo', 'turbo', 'normal']);
  expect(await machine.chips()).toEqual([draws[3].value, draws[2].value, draws[1].value]);
  const fonts = () =>
    [...document.fonts].filter((it) => it.status === 'loaded').map((it) => it.family);
  await expect.poll(async () => (await page.evaluate(fonts)).join()).toMatch(/Vira Comfortaa/);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  expect(await readdir(path.join(arcade.data, 'rooms'))).not.toContain('jogadas');
});

test('Landing leads to Jogadas and back, and the history lasts as long as the tab', async () => {
  const page = await arcade.visit('/jogadas/');
  const machine = await machineOn(page);
  await machine.draw('TURBO');
  const history = await machine.chips();

  await page.getByRole('button', { name: 'Ir para Jogadas' }).click();
  await page.waitForURL('**/jogadas/sortear/');
  await page.reload();
  await expect.poll(machine.chips).toEqual(history);
  expect(await page.getByText('Dois modos').count()).toBe(0);
  await page.goBack();
  await page.getByText('Dois modos').waitFor();

  const newcomer = await machineOn(await arcade.visit('/jogadas/sortear/'));
  await newcomer.draw('NORMAL');
  expect(await newcomer.chips()).toHaveLength(1);
});

test('with the server down it says so, keeps its chips, and recovers by itself', async () => {
  const page = await arcade.visit('/jogadas/sortear/');
  const machine = await machineOn(page);
  await machine.draw('TURBO');
  await machine.draw('TURBO');
  const history = await machine.chips();

  await arcade.kill();
  await page.getByRole('button', { name: 'Tentar de novo' }).waitFor();
  expect(await machine.chips()).toEqual(history);

  await arcade.start();
  await page.getByText('Sem conexão com o servidor.').waitFor({ state: 'detached' });
  expect(await machine.chips()).toEqual(history);
  await machine.draw('NORMAL');
  expect(await machine.chips()).toHaveLength(3);
});
