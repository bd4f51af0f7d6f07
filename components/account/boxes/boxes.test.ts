import { expect } from 'chai';
import { configure, testArcade } from '../../../party/testing/arcade.ts';
import { playerDevice } from '../../client/testing/device.ts';
import {
  button,
  mount,
  press,
  queryAll,
  reduceMotion,
  shows,
  textOf,
  until,
} from '../../core/testing/dom.ts';
import '../testing/account-game.ts';

const odds = (game) => queryAll(game, '.odds li').map(textOf);

async function withBoxes(amount, rewards) {
  const host = testArcade();
  if (rewards)
    await configure(host, { boxes: { 'box-prize': { name: { 'pt-BR': 'C' }, rewards } } });
  const { transport, guest } = await playerDevice(host);
  if (amount) await guest.grant({ asset: 'box-prize', amount });
  const game = await mount('account-game', { transport, screen: 'boxes' });
  return { transport, guest, game };
}

const WALL = { asset: 'super-wall', amount: 2, weight: 1 };

describe('the boxes screen', () => {
  beforeEach(() => reduceMotion());

  it("says how to win a box, and shows the odds of the partner's own table", async () => {
    const { game } = await withBoxes(0, [WALL, { asset: 'vira', amount: 5, weight: 7 }]);
    await shows(game, 'primeira vitória do dia');
    expect(odds(game)).to.eql(['12,5% 2 × Super Muralha', '87,5% 5 $VIRA']);
    expect(Boolean(button(game, 'Abrir caixa'))).to.equal(false);
  });

  it('opens one box for a double tap, and shows what the server gave', async () => {
    const { guest, game } = await withBoxes(3, [WALL]);
    await press(game, 'Abrir caixa');
    button(game, 'Abrir caixa').click();
    await shows(game, 'Você ganhou 2 × Super Muralha');
    expect((await guest.me()).items).to.eql({ 'box-prize': 2, 'super-wall': 2 });
    expect(textOf(game)).to.contain('2 caixas');
  });

  it('still shows the prize of the last box when its answer was lost', async () => {
    const { transport, guest, game } = await withBoxes(1, [WALL]);
    await until(() => button(game, 'Abrir caixa'));
    const { fetch } = transport;
    transport.fetch = (url, init) => fetch(url, init).then(() => Promise.reject(new Error('Lost')));
    await press(game, 'Abrir caixa');
    await shows(game, 'Sem conexão');
    transport.fetch = fetch;
    await press(game, 'Abrir caixa');
    await shows(game, 'Você ganhou');
    expect((await guest.me()).items).to.eql({ 'super-wall': 2 });
  });
});
