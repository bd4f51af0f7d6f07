import { expect } from 'chai';
import { staff } from '../../../party/moderation/testing/staff.ts';
import { testArcade } from '../../../party/testing/arcade.ts';
import { playerDevice } from '../../client/testing/device.ts';
import { mount, press, reduceMotion, textOf, until } from '../../core/testing/dom.ts';
import '../../fusion-board/index.ts';
import '../../penalty-arena/index.ts';

describe('a suspended player', () => {
  let host, guest, transport;
  const shows = (game, words) => until(() => textOf(game).includes(words));
  const decide = (deed) => staff(host, `players/${guest.playerId}/${deed}`, { reason: 'Trapaça' });

  beforeEach(async () => {
    await reduceMotion();
    host = testArcade();
    ({ guest, transport } = await playerDevice(host));
    await guest.command({ type: 'consent.accept' });
  });

  it('is told at once in an arena that they have tapped, and plays again when it is lifted', async () => {
    const game = await mount('penalty-arena', { transport }, 375);
    await shows(game, '1.000');
    await press(game, 'Carteira: 1.000 $VIRA');
    await decide('suspend');
    await shows(game, 'Por enquanto você não pode jogar.');
    await decide('lift');
    await press(game, 'Verificar de novo');
    await until(() => !textOf(game).includes('suspensa') && textOf(game).includes('1.000'));
  });

  it('is told in Dragon Fusion, in English too, and can erase their data', async () => {
    await decide('suspend');
    const game = await mount('fusion-board', { transport, lang: 'en' }, 375);
    await shows(game, 'You cannot play for now.');
    await press(game, 'Erase my data');
    await press(game, 'Erase for good');
    await until(() => !textOf(game).includes('suspended'));
    expect((await staff(host, `players/${guest.playerId}`)).status).to.equal(404);
  });
});
