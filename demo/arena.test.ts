import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { recordEvents, useArcade } from './testing/arcade.ts';
import { button, FOUR_TO_ONE, pairUp, play, stacks } from './testing/shoot-out.ts';

const arcade = useArcade();

/** Waits for this player's move, and tells whether there is one or the match is over. */
async function hasMove(page) {
  await stacks(page).or(button(page, 'Jogar de novo')).first().waitFor();
  return !(await button(page, 'Jogar de novo').isVisible());
}

async function violations(page) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
  const found = await page.evaluate(() => window.axe.run('penalty-arena'));
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

test('two browsers finish a match, though one reloads in the middle of it', async () => {
  const [ana, bia] = await pairUp(await arcade.visit('/arena/'), await arcade.visit('/arena/'));
  let biaEnds;
  const anaEnds = await recordEvents(ana, 'arena-end');
  for (const [i, [kick, defence]] of FOUR_TO_ONE.entries()) {
    const [kicker, defender] = i % 2 ? [bia, ana] : [ana, bia];
    await play(kicker, kick);
    if (i === 4) {
      await bia.reload();
      await bia.getByText('Você 0, Rival 2.', { exact: true }).waitFor();
      biaEnds = await recordEvents(bia, 'arena-end');
    }
    await play(defender, defence);
  }

  await ana.getByRole('heading', { name: 'Você venceu nos pênaltis!' }).waitFor();
  await bia.getByRole('heading', { name: 'Não foi desta vez.' }).waitFor();
  const [{ matchId }] = await anaEnds();
  expect(await anaEnds()).toEqual([{ matchId, score: { you: 4, opponent: 1 } }]);
  expect(await biaEnds()).toEqual([{ matchId, score: { you: 1, opponent: 4 } }]);
  expect((await fetch(`${arcade.url}/api/matches/${matchId}`)).status).toBe(200);
});

test('a match against the bot is played by keyboard alone, on accessible screens', async () => {
  const page = await arcade.visit('/arena/', { viewport: { width: 1280, height: 720 } });
  const [kicks, ends] = [
    await recordEvents(page, 'arena-kick'),
    await recordEvents(page, 'arena-end'),
  ];
  await button(page, 'Jogar contra o robô').focus();
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'Mão do robô' }).waitFor();
  expect(await violations(page)).toEqual([]);

  // The focus comes to the first stack with cards: one Enter picks it, and the next plays it.
  while (await hasMove(page)) {
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
  }

  const [{ score }] = await ends();
  expect((await kicks()).length).toBeGreaterThanOrEqual(10);
  expect((await kicks()).at(-1).score).toEqual(score);
  expect(score.you).not.toBe(score.opponent);
  expect(await violations(page)).toEqual([]);
});

test('a match outlives a crash of the server, and the element comes back by itself', async () => {
  const page = await arcade.visit('/arena/');
  const kicks = await recordEvents(page, 'arena-kick');
  await button(page, 'Jogar contra o robô').click();
  await hasMove(page);
  await arcade.kill();
  await button(page, 'Tentar de novo').waitFor();
  expect(await stacks(page).count()).toBe(0);

  await arcade.start();
  await play(page, 'Centro');
  await expect.poll(async () => (await kicks()).length, { timeout: 15_000 }).toBe(1);
});
