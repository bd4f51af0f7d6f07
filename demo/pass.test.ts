import { expect, test } from 'vitest';
import { useArcade } from './testing/arcade.ts';
import { button, FOUR_TO_ONE, pairUp, play } from './testing/shoot-out.ts';

const arcade = useArcade();

test('a win reaches a tier, whose paid kit is bought, claimed and still worn after a reload', async () => {
  const [ana, bia] = await pairUp(await arcade.visit('/arena/'), await arcade.visit('/arena/'));
  for (const [i, [kick, defence]] of FOUR_TO_ONE.entries()) {
    await play(i % 2 ? bia : ana, kick);
    await play(i % 2 ? ana : bia, defence);
  }
  await button(ana, 'Voltar ao início').click();

  await button(ana, 'Passe (1)').click();
  await ana.getByRole('button', { name: 'Liberar trilha' }).click();
  await button(ana, 'Comprar por 800 $VIRA').click();
  await button(ana, 'Coletar tudo (2)').click();
  await button(ana, 'Usar no vestiário').click();
  await button(ana, 'Uniforme Brasa Toque para usar').click();
  await button(ana, 'Uniforme Brasa Em uso').waitFor();

  await ana.reload();
  await button(ana, 'Carteira: 230 $VIRA').waitFor();
  await button(ana, 'Vestiário').click();
  expect(await button(ana, 'Uniforme Brasa Em uso').getAttribute('aria-pressed')).toBe('true');
});
