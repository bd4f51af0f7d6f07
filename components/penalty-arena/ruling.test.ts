import { expect } from 'chai';
import { MATCHES } from '../../party/arena/testing/rulings.ts';
import { http, OPERATOR, testArcade } from '../../party/testing/arcade.ts';
import { device } from '../client/testing/device.ts';
import { press, queryAll, reduceMotion, textOf, until } from '../core/testing/dom.ts';
import { open, shows } from './testing/players.ts';

it('each ruling shows on the end screen and its proof, and the last alone in the history', async () => {
  await reduceMotion();
  const host = testArcade();
  const game = await open(device(host));
  await press(game, 'Jogar contra o robô');
  await until(() => queryAll(game, 'arena-scoreboard')[0]);
  await host.settle();
  const [{ matchId }] = (await http(host, MATCHES, undefined, OPERATOR)).body.rows;
  const rule = (verdict) => {
    const headers = { ...OPERATOR, 'Idempotency-Key': verdict };
    return http(host, `${MATCHES}/${matchId}/rulings`, { verdict, reason: 'Why' }, headers);
  };

  await rule('void');
  await shows(game, 'Resultado definido pela organização');
  await shows(game, 'Partida verificada');
  const { head } = (await rule('seat-0')).body;
  await shows(game, '10 de prêmio');
  await press(game, 'Partida verificada');
  await shows(game, head);
  await shows(game, 'o registro mostra isso');

  await press(game, 'Fechar');
  await press(game, 'Voltar ao início');
  await press(game, 'Carreira');
  const rows = await until(() => queryAll(game, 'button.match').map(textOf).join('|'));
  expect(rows).to.match(/^0 × 0 Vitória [^|]*decisão da organização[^|]*$/);
});
