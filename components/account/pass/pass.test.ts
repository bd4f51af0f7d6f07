import { expect } from 'chai';
import { win } from '../../../party/pass/testing/win.ts';
import { configure, testArcade } from '../../../party/testing/arcade.ts';
import { playerDevice } from '../../client/testing/device.ts';
import {
  button,
  mount,
  press,
  queryAll,
  reduceMotion,
  textOf,
  until,
} from '../../core/testing/dom.ts';
import '../testing/account-game.ts';

describe('the pass', () => {
  let host, guest, transport, game;
  const shows = (words) => until(() => textOf(game).includes(words));
  /** Until the socket has spoken, or its first view could come in the middle of a test. */
  const open = async () => {
    game = await mount('account-game', { transport, screen: 'pass' }, 300);
    await shows('Temporada');
    await until(() => !textOf(game).includes('Conectando'));
  };
  const unlock = async () => (await until(() => queryAll(game, '.unlock')[0])).click();
  const claimAll = async (count) => {
    await until(() => button(game, `Coletar tudo (${count})`)?.ariaDisabled === 'false');
    await press(game, `Coletar tudo (${count})`);
  };

  beforeEach(async () => {
    await reduceMotion();
    host = testArcade();
    ({ guest, transport } = await playerDevice(host));
    await win(guest);
  });

  it('shows progress, and pays a reward once for a double tap', async () => {
    await open();
    await shows('50/100 XP');
    const claim = button(game, 'Coletar Visão Noturna (Nível 1)');
    claim.click();
    claim.click();
    await shows('Você ganhou Visão Noturna!');
    expect((await guest.me()).items['night-vision']).to.equal(1);
  });

  it('charges only after a confirmation, and swaps a cosmetic that is owned', async () => {
    await guest.grant({ asset: 'kit-ember', amount: 1 });
    await open();
    await unlock();
    const buy = await until(() => button(game, 'Comprar por 800 $VIRA'));
    buy.dispatchEvent(new MouseEvent('click', { detail: 2 }));
    await press(game, 'Agora não');
    await host.settle();
    expect((await guest.me()).balances.vira).to.equal(1030);
    await unlock();
    await shows('Seu saldo: 1.030 $VIRA.');
    await press(game, 'Comprar por 800 $VIRA');
    await until(() => button(game, 'Coletar 100 $VIRA (Nível 1)'));
    await claimAll(2);
    await shows('Você ganhou Visão Noturna e 100 $VIRA!');
    expect((await guest.me()).balances.vira).to.equal(330);
  });

  it('shows a price that changed behind it, and leads to Pix when that is too much', async () => {
    await open();
    await unlock();
    await until(() => button(game, 'Comprar por 800 $VIRA'));
    await configure(host, { pass: { arena: { price: 1100 } } });
    await press(game, 'Comprar por 800 $VIRA');
    await shows('Faltam 70 $VIRA.');
    await press(game, 'Recarregar com Pix');
    await until(() => queryAll(game, 'vira-pix').length);
  });

  it('keeps a reward for the player when the season ends under their finger', async () => {
    const { endsAt } = (await guest.me()).pass.games.arena;
    await host.advance(endsAt - host.clock.now() - 1);
    await open();
    await shows('Termina em 1 minuto');
    await host.advance(1);
    await press(game, 'Coletar Visão Noturna (Nível 1)');
    await shows('Guardado de temporadas passadas: Visão Noturna.');
    await claimAll(1);
    await shows('Você ganhou Visão Noturna!');
  });
});
