import { expect } from 'chai';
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

const GOLDEN_GOAL = 'Comprar Gol de Ouro por 500 $VIRA';

describe('the shop', () => {
  let host, guest, game;
  const shows = (words) => until(() => textOf(game).includes(words));

  beforeEach(async () => {
    await reduceMotion();
    host = testArcade();
    const phone = await playerDevice(host);
    ({ guest } = phone);
    game = await mount('account-game', { transport: phone.transport, screen: 'shop' }, 300);
    await until(() => button(game, GOLDEN_GOAL));
  });

  it('sells one card for a double tap', async () => {
    button(game, GOLDEN_GOAL).click();
    button(game, GOLDEN_GOAL).click();
    await shows('Você tem 1');
    await host.settle();
    expect((await guest.me()).balances.vira).to.equal(500);
  });

  it('says how much is missing, and leads to Pix from that same button', async () => {
    await guest.command({ type: 'shop.buy', sku: 'super-wall', quantity: 4 });
    await shows('Você tem 4');
    const buy = button(game, GOLDEN_GOAL);
    buy.click();
    await shows('Faltam 300 $VIRA.');
    buy.click();
    await until(() => queryAll(game, 'vira-pix').length);
  });

  it('charges nothing when the price has changed behind it', async () => {
    await guest.grant({ asset: 'super-wall', amount: 1 });
    await shows('Você tem 1');
    await configure(host, { wallet: { welcome: 1000, prices: { 'golden-goal': 600 } } });
    await press(game, GOLDEN_GOAL);
    await shows('O preço mudou.');
    await until(() => button(game, 'Comprar Gol de Ouro por 600 $VIRA'));
    expect((await guest.me()).balances.vira).to.equal(1000);
  });

  it('learns of a new price, and that Pix is off, while it is open', async () => {
    await until(() => button(game, 'Recarregar com Pix'));
    const wallet = { welcome: 1000, prices: { 'golden-goal': 600 } };
    await configure(host, { wallet, features: { pix: false } });
    await host.advance(30_000);
    await until(() => button(game, 'Comprar Gol de Ouro por 600 $VIRA'));
    expect(button(game, 'Recarregar com Pix').checkVisibility()).to.equal(false);
  });

  it('remembers auto-use', async () => {
    const [toggle] = queryAll(game, '[role=switch]');
    toggle.click();
    await until(() => game.account.me.arena.autoUse && toggle.checked);
    expect((await guest.me()).arena.autoUse).to.equal(true);
  });
});
