import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { seededChance } from '../party/platform/chance.ts';
import { greedyBot } from '../party/fusion/rules/bots/greedy.ts';
import { recordEvents, useArcade } from './testing/arcade.ts';
import { acceptTerms } from './testing/consent.ts';
import { byKey, focusComesTo } from './testing/keyboard.ts';

const arcade = useArcade();
const chance = seededChance(1);

const button = (page, name) => page.getByRole('button', { name, exact: true });
const viewOf = (page) => page.locator('fusion-stage').evaluate((stage) => stage.frame.view);
const atTurn = (page, turn) => expect.poll(async () => (await viewOf(page)).turn).toBe(turn);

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
  for (const cell of [from, to]) await page.locator('[role="gridcell"]').nth(cell).click();
}

/** Arrows walk to the piece, Enter picks it up, and one more arrow swaps it. */
async function byKeys(page, { from, to }) {
  const { columns } = (await viewOf(page)).board;
  const cursor = await page.locator('[role="gridcell"]:focus').evaluate((cell) => {
    return [...cell.getRootNode().querySelectorAll('[role="gridcell"]')].indexOf(cell);
  });
  const arrows = (start, end) => {
    const down = Math.floor(end / columns) - Math.floor(start / columns);
    const across = (end % columns) - (start % columns);
    return [
      ...Array(Math.abs(down)).fill(down > 0 ? 'ArrowDown' : 'ArrowUp'),
      ...Array(Math.abs(across)).fill(across > 0 ? 'ArrowRight' : 'ArrowLeft'),
    ];
  };
  for (const key of [...arrows(cursor, from), 'Enter', ...arrows(from, to)]) {
    await page.keyboard.press(key);
  }
}

async function bySwipe(page, { from, to }) {
  const touch = await page.context().newCDPSession(page);
  for (const [type, cell] of [
    ['touchStart', from],
    ['touchMove', to],
  ]) {
    const { x, y, width, height } = await page.locator('[role="gridcell"]').nth(cell).boundingBox();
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

/** The server deals at random, so even the first stage can be lost, and is then played again. */
async function winStage(page, stage) {
  for (;;) {
    await expect.poll(() => viewOf(page)).toMatchObject({ stage, status: { type: 'playing' } });
    while ((await viewOf(page)).status.type === 'playing') await move(page, byKeys);
    const view = await viewOf(page);
    if (view.status.type === 'won') return view;
    await byKey(button(page, 'Desistir'));
    await byKey(page.getByRole('button', { name: /^Tentar de novo/ }));
  }
}

const playerOf = (page) =>
  page.locator('fusion-board').evaluate(async ({ client }) => {
    const { playerId, balances, items, consent, fusion, tutorial, chest, preferences } = (
      await client.me()
    ).value;
    return { playerId, balances, items, consent, fusion, tutorial, chest, preferences };
  });

test('a new visitor goes by keyboard through consent and two stages, and a restart keeps it all', async () => {
  const page = await arcade.visit('/fusion/');
  const address = page.url();
  const ends = await recordEvents(page, 'fusion-end');
  const [terms] = await Promise.all([
    page.context().waitForEvent('page'),
    byKey(page.getByRole('link', { name: /^Termos de uso/ })),
  ]);
  await terms.getByRole('heading', { name: 'Termos de uso' }).waitFor();
  await terms.close();
  await byKey(page.getByRole('checkbox', { name: /Termos/ }), 'Space');
  await byKey(button(page, 'Aceitar'));
  await byKey(button(page, 'JOGAR'));
  await page.getByRole('region', { name: /^Tutorial, passo 1/ }).waitFor();
  const first = await winStage(page, 1);
  await byKey(page.getByRole('button', { name: /^Próxima fase/ }));
  const second = await winStage(page, 2);
  await byKey(button(page, 'Início'));
  await focusComesTo(button(page, 'JOGAR'));
  await byKey(button(page, 'Baú de madeira: Abrir'));
  await byKey(button(page, 'Oba!'));
  await focusComesTo(page.getByRole('button', { name: /^Baú de madeira/ }));
  await button(page, 'JOGAR').click();
  await move(page);
  expect((await viewOf(page)).stage).toBe(3);
  expect((await ends()).filter(({ result }) => result === 'won')).toMatchObject([
    { stage: 1, score: first.score },
    { stage: 2, score: second.score },
  ]);
  expect(page.url()).toBe(address);

  const [board, player] = [await labels(page), await playerOf(page)];
  expect(player.fusion.progress.currentStage).toBe(3);
  expect(Object.values(player.fusion.progress.starsByStage)).toEqual([
    first.status.stars,
    second.status.stars,
  ]);
  expect(player.tutorial).toMatchObject({ isDue: false, rewardedAt: expect.any(Number) });
  await arcade.kill();
  await arcade.start();
  await page.reload();
  expect(await labels(page)).toEqual(board);
  expect(await playerOf(page)).toEqual(player);

  await button(page, 'Pausa').click();
  await button(page, 'Privacidade').click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Baixar meus dados').click(),
  ]);
  const { playerId, records, journal } = JSON.parse(await readFile(await file.path(), 'utf8'));
  expect(records.fusion.progress).toEqual(player.fusion.progress);
  expect(journal.map(({ data }) => data)).toContainEqual(
    expect.objectContaining({ event: 'accepted', termsVersion: '1', locale: 'pt-BR' }),
  );
  await page.getByText(playerId).waitFor();

  await button(page, 'Apagar meus dados').click();
  await page.getByRole('checkbox', { name: /^Entendi/ }).check();
  await button(page, 'Apagar para sempre').click();
  await button(page, 'Aceitar').waitFor();
  expect(await page.getByText(playerId).count()).toBe(0);
  await acceptTerms(page);
  await page.getByText('Fase 1').waitFor();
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
