import { expect } from 'chai';
import { configure, testArcade } from '../../party/testing/arcade.ts';
import { device, playerDevice } from '../client/testing/device.ts';
import {
  button,
  mount,
  press,
  queryAll,
  reduceMotion,
  textOf,
  until,
} from '../core/testing/dom.ts';
import '../fusion-board/index.ts';
import '../jogadas-machine/index.ts';
import '../penalty-arena/index.ts';
import './testing/account-game.ts';

describe('what is switched off', () => {
  beforeEach(() => reduceMotion());

  it('a game says so, and starts nothing', async () => {
    const host = testArcade();
    await configure(host, { games: { arena: false, fusion: false, jogadas: false } });
    for (const tag of ['fusion-board', 'jogadas-machine', 'penalty-arena']) {
      const game = await mount(tag, { transport: device(host) });
      if (tag === 'penalty-arena') await press(game, 'Jogar contra o robô');
      await until(() => /indisponível no momento/i.test(textOf(game)));
      expect(queryAll(game, 'vira-dialog, arena-match').length).to.equal(0);
      game.remove();
    }
  });

  it('a feature has no entry in the wallet', async () => {
    const host = testArcade();
    await configure(host, { features: { pix: false, shop: false, catalogue: false } });
    const { transport } = await playerDevice(host);
    const game = await mount('account-game', { transport, screen: 'wallet' });
    await until(() => button(game, 'Extrato'));
    const [wallet] = queryAll(game, 'vira-wallet');
    const shown = queryAll(wallet, 'button').filter((it) => it.checkVisibility());
    expect(shown.map(textOf)).to.eql(['Caixas', 'Extrato', 'Perfil', 'Privacidade']);
  });
});
