import { expect } from 'chai';
import { testArcade } from '../../../party/testing/arcade.ts';
import { playerDevice } from '../../client/testing/device.ts';
import { button, mount, press, reduceMotion, textOf, until } from '../../core/testing/dom.ts';
import '../testing/account-game.ts';

describe('the locker', () => {
  let guest, game;
  const wear = async (name) => {
    await press(game, `${name} Toque para usar`);
    await until(() => button(game, `${name} Em uso`));
    return (await guest.me()).cosmetic.look;
  };

  beforeEach(async () => {
    await reduceMotion();
    const phone = await playerDevice(testArcade());
    ({ guest } = phone);
    await guest.grant({ asset: 'ball-neon', amount: 1 });
    game = await mount('account-game', { transport: phone.transport, screen: 'locker' }, 300);
    await press(game, 'Bola');
  });

  it('wears what is owned, and goes back to the default', async () => {
    expect(await wear('Bola Neon')).to.eql({ ball: 'ball-neon' });
    expect(await wear('Bola da Casa')).to.eql({});
  });

  it('says where a locked cosmetic comes from, and does not offer it', async () => {
    await until(() => /Bola Cometa\s+Passe \$VIRA · nível\s12/.test(textOf(game)));
    expect(Boolean(button(game, 'Bola Cometa Toque para usar'))).to.equal(false);
  });
});
