import { expect, test } from 'vitest';
import { useArcade } from './testing/arcade.ts';
import { button, pairUp, play } from './testing/shoot-out.ts';

const arcade = useArcade();

test('a player greets their opponent, and reports them afterwards to the operator', async () => {
  const [ana, bia] = await pairUp(await arcade.visit('/arena/'), await arcade.visit('/arena/'));
  await button(bia, 'Reações').click();
  await Promise.all([ana.getByText('Boa sorte!').waitFor(), button(bia, 'Boa sorte!').click()]);

  await play(ana, 'Esquerda');
  await play(bia, 'Direita');
  await bia.locator('.open-log').click();
  await button(bia, 'Desistir').click();
  await button(bia, 'Continuar').waitFor();
  await button(bia, 'Desistir').click();

  await button(ana, 'Denunciar rival').click();
  await ana.getByLabel('Enrolou de propósito').check();
  await button(ana, 'Enviar denúncia').click();
  await ana.getByText('Denúncia enviada').waitFor();
  await expect
    .poll(() => arcade.admin('GET', '/partners/demo/reports'))
    .toMatchObject({ rows: [{ kind: 'complaint', reason: 'stalling' }] });
});
