import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { seededChance } from '../party/platform/chance.ts';
import { greedyBot } from '../party/fusion/rules/bots/greedy.ts';
import { recordEvents, useArcade } from './testing/arcade.ts';
import { acceptTerms } from './testing/consent.ts';

const arcade = useArcade();
const chance = seededChance(1);

const button = (page, name) => page.getByRole('button', { name, exact: true });
const viewOf = (page) => page.locator('fusion-stage').evaluate((stage) => stage.frame.view);
const atTurn = (page, turn) =>
  expect.poll(async () => (await viewOf(page)).turn, { timeout: 15_000 }).toBe(turn);

async function labels(page) {
  await page.getByRole('grid').waitFor();
  return page.getByRole('gridcell').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
}

async function start(page) {
  await acceptTerms(page);
  await button(page, 'JOGAR').click();
  await page.getByRole('grid').waitFor();
}

async function byTaps(page, { from, to }) {
  for (const cell of [from, to]) await page.getByRole('gridcell').nth(cell).click();
}

async function bySwipe(page, { from, to }) {
  const touch = await page.context().newCDPSession(page);
  for (const [type, cell] of [
    ['touchStart', from],
    ['touchMove', to],
  ]) {
    const { x, y, width, height } = await page.getByRole('gridcell').nth(cell).boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function move(page, gesture = byTaps) {
  const view = await viewOf(page);
  await gesture(page, greedyBot(view, chance));
  await atTurn(page, view.turn + 1);
}

test('a new visitor accepts, plays a stage through a reload, exports their data and erases it', async () => {
  const page = await arcade.visit('/fusion/');
  const [terms] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: /^Termos de uso/ }).click(),
  ]);
  await terms.getByRole('heading', { name: 'Termos de uso' }).waitFor();
  await terms.close();
  await start(page);
  await move(page);
  const before = await labels(page);
  expect(before[1]).toMatch(/, linha 1, coluna 2$/);
  await page.reload();
  expect(await labels(page)).toEqual(before);

  const [moves, ends] = [
    await recordEvents(page, 'fusion-move'),
    await recordEvents(page, 'fusion-end'),
  ];
  while ((await viewOf(page)).status.type === 'playing') await move(page);
  // The server deals at random, so even the first stage can be lost.
  const { status, score, turn } = await viewOf(page);
  const won = status.type === 'won';
  if (!won) await button(page, 'Desistir').click();
  await page.getByRole('dialog', { name: won ? 'Vitória!' : 'Derrota' }).waitFor();
  await button(page, 'Início').click();
  expect(await moves()).toHaveLength(turn - 1);
  expect(await ends()).toMatchObject([{ stage: 1, score, result: won ? 'won' : 'lost' }]);

  await page.reload();
  await page.getByRole('heading', { name: won ? 'Fase 2' : 'Fase 1' }).waitFor();

  await page.getByRole('button', { name: /^Carteira/ }).click();
  await button(page, 'Privacidade').click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Baixar meus dados').click(),
  ]);
  const { playerId, records, journal } = JSON.parse(await readFile(await file.path(), 'utf8'));
  expect(records.fusion.best[1]?.score).toBe(won ? score : undefined);
  expect(journal[0].data).toMatchObject({ event: 'accepted', termsVersion: '1', locale: 'pt-BR' });
  await page.getByText(playerId).waitFor();

  await button(page, 'Apagar meus dados').click();
  await page.getByRole('checkbox', { name: /^Entendi/ }).check();
  await button(page, 'Apagar para sempre').click();
  await button(page, 'Aceitar').waitFor();
  expect(await page.getByText(playerId).count()).toBe(0);
  await acceptTerms(page);
  await page.getByRole('heading', { name: 'Fase 1' }).waitFor();
});

test('a finger swipes through cascades, and a killed server comes back to the same board', async () => {
  const page = await arcade.visit('/fusion/', { hasTouch: true, reducedMotion: 'no-preference' });
  await start(page);
  await move(page, bySwipe);
  const before = await labels(page);
  await arcade.kill();
  await button(page, 'Tentar de novo').waitFor();
  await arcade.start();
  await expect
    .poll(() => page.locator('fusion-stage').evaluate((stage) => stage.offline), {
      timeout: 15_000,
    })
    .toBe(false);
  expect(await labels(page)).toEqual(before);
  await move(page, bySwipe);
});
