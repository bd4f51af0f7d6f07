import { spawnSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { columnOf } from '../party/fusion/rules/board.ts';
import { legalSwaps } from '../party/fusion/rules/swap.ts';
import { useArcade } from './testing/arcade.ts';
import { acceptTerms } from './testing/consent.ts';

const arcade = useArcade();

const MOVES = 4;
const CLI = fileURLToPath(new URL('../party/tools/cli.mjs', import.meta.url));

const press = (page, name) => page.getByRole('button', { name }).click();
const frameOf = (page) => page.locator('fusion-stage').evaluate((stage) => stage.frame);

/** Starts the run, and keeps every step that its room sends to this browser. */
async function enter(page) {
  const steps = [];
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => steps.push(...(JSON.parse(payload).steps ?? []))),
  );
  await press(page, 'Começar');
  await page.getByRole('grid').waitFor();
  const cells = page.getByRole('gridcell');
  const dealt = await cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel));
  const { runId, view } = await frameOf(page);
  return { page, cells, steps, dealt, runId, view };
}

/** Makes the `nth` swap from the middle column, so that both players draw on the same columns. */
async function move(player, nth) {
  const { board, turn } = player.view;
  const offCentre = ({ from }) => Math.abs(columnOf(board, from) - (board.columns - 1) / 2);
  const swaps = legalSwaps(board).sort((a, b) => offCentre(a) - offCentre(b));
  const { from, to } = swaps[nth % swaps.length];
  for (const cell of [from, to]) await player.cells.nth(cell).click();
  await expect.poll(async () => (await frameOf(player.page)).view.turn).toBe(turn + 1);
  player.view = (await frameOf(player.page)).view;
}

const dropsIn = ({ steps, view }, column) =>
  steps
    .flatMap(({ drops = [] }) => drops.toSorted((a, b) => b.fromRow - a.fromRow))
    .filter(({ cell }) => columnOf(view.board, cell) === column)
    .map(({ piece }) => piece.element);

const rivalScoreOn = async ({ page }) =>
  Number((await page.locator('fusion-versus .rival b').textContent()).replace(/\D/g, ''));

test('two friends get the same board and drops, see each other score, and a run verifies', async () => {
  const config = { fusion: { challenge: { moves: MOVES } } };
  await arcade.admin('PUT', '/partners/demo', { origins: ['*'], config });
  const host = await arcade.visit('/fusion/');
  await acceptTerms(host);
  for (const name of [/^Evento/, 'Amigo', 'Criar link']) await press(host, name);
  const guest = await arcade.visit(await host.getByLabel('Link do desafio').inputValue());
  await acceptTerms(guest);
  const [ana, bia] = await Promise.all([enter(host), enter(guest)]);
  expect(ana.dealt).toHaveLength(ana.view.board.pieces.length);
  expect(bia.dealt).toEqual(ana.dealt);

  const logOf = ({ runId }) => fetch(`${arcade.url}/api/runs/${runId}`);
  for (let made = 1; made < MOVES; made++) {
    await Promise.all([move(ana, 0), move(bia, 1)]);
    await expect.poll(() => rivalScoreOn(ana)).toBe(bia.view.score);
    await expect.poll(() => rivalScoreOn(bia)).toBe(ana.view.score);
  }
  await move(ana, 0);
  expect((await (await logOf(ana)).json()).error.code).toBe('seed_open');
  await move(bia, 1);
  await guest.getByRole('button', { name: 'Rever lado a lado' }).waitFor();

  const swapsOf = ({ steps }) => steps.filter(({ type }) => type === 'swap');
  expect(swapsOf(bia)).not.toEqual(swapsOf(ana));
  const [hers, theirs] = [
    [ana, bia],
    [bia, ana],
  ].map(([player, rival]) =>
    player.view.nextDrops.map((_, i) => dropsIn(player, i).slice(0, dropsIn(rival, i).length)),
  );
  expect(hers.flat()).not.toEqual([]);
  expect(theirs).toEqual(hers);

  await expect.poll(async () => (await logOf(ana)).status).toBe(200);
  const file = path.join(arcade.data, 'run.json');
  await writeFile(file, await (await logOf(ana)).text());
  expect(spawnSync(process.execPath, [CLI, 'verify', file], { encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(new RegExp(`Score: +${ana.view.score}\n`)),
  });
});
