import { expect, test } from 'vitest';
import { bonusOf } from '../party/fusion/rules/companion.ts';
import { creatureOf, nextOf } from '../party/fusion/rules/dragon/creatures.ts';
import { legalSwaps } from '../party/fusion/rules/swap.ts';
import { easyStages } from '../party/fusion/testing/player.ts';
import { useArcade } from './testing/arcade.ts';
import { acceptTerms } from './testing/consent.ts';

const arcade = useArcade();

test('a player wins an egg, hatches it, evolves the dragon, and sees its bonus in a stage', async () => {
  // One swap wins a stage, and the gold of a few more is given at the start.
  const fusion = {
    stages: easyStages(2),
    energy: { starter: { gold: 2000, gems: 5, energy: 20 } },
  };
  await arcade.admin('PUT', '/partners/demo', { origins: ['*'], config: { fusion } });
  const page = await arcade.visit('/fusion/');
  const press = (name, within = page) => within.getByRole('button', { name }).first().click();
  const view = () => page.locator('fusion-stage').evaluate((stage) => stage.frame.view);

  await acceptTerms(page);
  await press(/^JOGAR/);
  const { board, companion } = await view();
  expect(companion).toBeFalsy();
  const [{ from, to }] = legalSwaps(board, 1);
  for (const cell of [from, to]) await page.getByRole('gridcell').nth(cell).click();
  await press(/^Início/, page.locator('fusion-victory'));

  await press(/^Ovos/);
  await press(/^Ninho 1.*Chocar/);
  await press(/^Ninho 1.*Acelerar/);
  await press(/^Terminar agora/);
  await press('Abrir', page.locator('fusion-haste'));
  const baby = creatureOf(await page.locator('fusion-hatching .prize').getAttribute('creature'));
  await press('Oba!');

  const grown = nextOf(baby);
  await press(/^Dragões/);
  await press(/^Evoluir/);
  await press(/^Evoluir/, page.locator('fusion-evolve'));
  await press('Continuar');

  await press(/^Início/);
  await press(/^JOGAR/);
  await press(grown.name, page.locator('fusion-companion'));
  await page
    .locator('fusion-companion')
    .getByText(`${bonusOf(grown).percent}%`)
    .waitFor();
  expect(await view()).toMatchObject({ stage: 2, companion: bonusOf(grown) });
});
