import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { recordEvents, useArcade } from './testing/arcade.ts';
import { byKey, focusComesTo, tabTo } from './testing/keyboard.ts';
import { button, pairUp, play, stacks } from './testing/shoot-out.ts';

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

test('two browsers play a match with VIP cards bought on the spot, though one reloads', async () => {
  const [ana, bia] = await pairUp(await arcade.visit('/arena/'), await arcade.visit('/arena/'));
  const anaEnds = await recordEvents(ana, 'arena-end');
  const buy = async (page, card, price) => {
    await button(page, card).and(page.locator('[aria-disabled=false]')).click();
    await button(page, `Usar por ${price} $VIRA`).click();
  };

  // Bia looks at the kick, and still dives the wrong way.
  await play(ana, 'Esquerda');
  await buy(bia, 'Visão Noturna', 100);
  await bia.getByText('O chute é: Esquerda.', { exact: true }).waitFor();
  expect(await violations(bia)).toEqual([]);
  expect(await ana.getByText('Visão Noturna ativada').count()).toBe(0);
  await play(bia, 'Direita');

  // Her Gol de Ouro goes through Ana's wall.
  await buy(bia, 'Gol de Ouro', 500);
  await buy(ana, 'Super Muralha', 200);
  await bia.getByText('Você 2, Rival 1.', { exact: true }).waitFor();
  await bia.reload();
  await bia.getByText('Você 2, Rival 1.', { exact: true }).waitFor();
  const biaEnds = await recordEvents(bia, 'arena-end');

  for (const [i, [kick, defence]] of 'EC EE CE EE CE CC DC DD'.split(' ').entries()) {
    await play(i % 2 ? bia : ana, kick);
    await play(i % 2 ? ana : bia, defence);
  }

  await ana.getByRole('heading', { name: 'Você venceu nos pênaltis!' }).waitFor();
  await bia.getByRole('heading', { name: 'Não foi desta vez.' }).waitFor();
  const [{ matchId }] = await anaEnds();
  expect(await anaEnds()).toEqual([{ matchId, score: { you: 5, opponent: 2 } }]);
  expect(await biaEnds()).toEqual([{ matchId, score: { you: 2, opponent: 5 } }]);
  expect((await fetch(`${arcade.url}/api/matches/${matchId}`)).status).toBe(200);

  // Each began with 1,000. A win pays 30, and a loss 5.
  await ana.getByText('+30').waitFor();
  for (const page of [ana, bia]) await button(page, 'Voltar ao início').click();
  await button(ana, 'Carteira: 830 $VIRA').waitFor();
  await button(bia, 'Carteira: 405 $VIRA').waitFor();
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

test('a match against the bot is played by keyboard alone, on accessible screens', async () => {
  // The bot thinks in real time, so the match is short. Its stacks still run out one by one.
  const arena = { deck: { left: 2, center: 1, right: 1 }, kicksEach: 2, suddenDeathPairs: 1 };
  await arcade.admin('PUT', '/partners/demo', { origins: ['*'], config: { arena } });
  const page = await arcade.visit('/arena/', { viewport: { width: 1280, height: 720 } });
  const [kicks, ends] = [
    await recordEvents(page, 'arena-kick'),
    await recordEvents(page, 'arena-end'),
  ];
  await byKey(button(page, 'Como jogar'));
  await focusComesTo(page.getByRole('dialog'));
  await page.keyboard.press('Escape');
  await focusComesTo(button(page, 'Como jogar'));
  await tabTo(button(page, 'Jogar contra o robô'));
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
  const scores = (await kicks()).map((kick) => kick.score);
  expect(scores).toHaveLength(scores[3].you === scores[3].opponent ? 6 : 4);
  expect(scores.at(-1)).toEqual(score);
  await focusComesTo(page.locator('arena-aftermath').getByRole('heading'));
  expect(await violations(page)).toEqual([]);
});
