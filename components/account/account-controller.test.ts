import { expect } from 'chai';
import { signedIn, tokenFor } from '../../party/identity/testing/sign-in.ts';
import { configure, testArcade } from '../../party/testing/arcade.ts';
import { device, playerDevice } from '../client/testing/device.ts';
import {
  button,
  mount,
  press,
  queryAll,
  reduceMotion,
  shows,
  textOf,
  until,
} from '../core/testing/dom.ts';
import './testing/account-game.ts';

const rows = (game) => queryAll(game, 'li.row').map(textOf);

describe('the account', () => {
  beforeEach(() => reduceMotion());

  it('opens no session until the wallet is opened', async () => {
    const transport = device(testArcade());
    const game = await mount('account-game', { transport });
    await until(() => button(game, 'Carteira'));
    expect(transport.store.size).to.equal(0);
    await press(game, 'Carteira');
    await until(() => button(game, 'Comprar $VIRA'));
    expect(textOf(game)).to.contain('1.000');
  });

  it('shows a change at once in every tab, and one that came while a tab was offline', async () => {
    const host = testArcade();
    const { transport, guest } = await playerDevice(host);
    const tabs = [
      await mount('account-game', { transport }),
      await mount('account-game', { transport }),
    ];
    const allShow = (amount) =>
      until(() => tabs.every((tab) => button(tab, `Carteira: ${amount} $VIRA`)));
    await allShow('1.000');
    await tabs[0].account.command({ type: 'shop.buy', sku: 'super-wall' });
    await allShow('800');
    host.restart();
    await guest.grant({ amount: 5 });
    await allShow('805');
  });

  it('counts up to a new balance, which it names at once', async () => {
    await reduceMotion(false);
    const balance = await mount('vira-balance', { value: 100 });
    balance.value = 90_000;
    await balance.updateComplete;
    expect(textOf(button(balance, 'Carteira: 90.000 $VIRA'))).not.to.equal('90.000');
    await until(() => textOf(balance) === '90.000');
  });

  it('starts afresh in every tab when the player is erased in one', async () => {
    const { transport, guest } = await playerDevice(testArcade());
    const game = await mount('account-game', { transport });
    await guest.command({ type: 'shop.buy', sku: 'super-wall' });
    await until(() => game.account.me?.balances.vira === 800);
    await guest.command({ type: 'privacy.erase' });
    await until(() => game.account.me?.playerId !== guest.playerId);
    game.account.open('wallet');
    await until(() => game.account.me?.balances.vira === 1000);
  });

  const requests = {
    async purchase(account) {
      const reply = await account.command({ type: 'shop.buy', sku: 'super-wall' });
      expect(reply.ok).to.equal(true);
    },
    refresh: (account) => account.refresh(),
  };
  const changes = {
    'a sign-in': async ({ host, game }) => (game.token = await tokenFor(host, { sub: 'ana' })),
    'an erasure': ({ guest }) => guest.command({ type: 'privacy.erase' }),
  };
  for (const [request, send] of Object.entries(requests)) {
    for (const [change, make] of Object.entries(changes)) {
      it(`never shows the late answer to a ${request} to the next player, after ${change}`, async () => {
        const host = testArcade();
        await signedIn(host, { sub: 'ana' });
        const { transport, guest } = await playerDevice(host);
        const game = await mount('account-game', { transport });
        await until(() => game.account.me?.playerId === guest.playerId);
        const [answered, held] = [Promise.withResolvers(), Promise.withResolvers()];
        const { fetch } = transport;
        transport.fetch = async (url, init) => {
          transport.fetch = fetch;
          const response = await fetch(url, init);
          answered.resolve(response.ok);
          await held.promise;
          return response;
        };
        const late = send(game.account);
        expect(await answered.promise).to.equal(true);
        await make({ host, game, guest });
        await until(() => game.account.me && game.account.me.playerId !== guest.playerId);
        held.resolve();
        await late;
        expect(game.account.me.playerId).not.to.equal(guest.playerId);
      });
    }
  }

  it('says that it is offline, and opens by itself when the server is back', async () => {
    const host = testArcade();
    host.stop();
    const game = await mount('account-game', { transport: device(host), screen: 'wallet' });
    await shows(game, 'Sem conexão com o servidor.');
    host.start();
    await host.advance(500);
    await until(() => button(game, 'Comprar $VIRA'));
  });

  it('answers a requirement with no when the player leaves its screen, and yes once it is met', async () => {
    const { transport, guest } = await playerDevice(testArcade());
    const game = await mount('account-game', { transport, screen: 'wallet' });
    const declined = game.account.require('consent');
    await press(game, 'Voltar');
    expect(await declined).to.equal(false);

    const accepted = game.account.require('consent');
    await guest.command({ type: 'consent.accept' });
    expect(await accepted).to.equal(true);
    await until(() => button(game, 'Comprar $VIRA'));
  });
});

describe('the statement', () => {
  it('names each entry, comes in pages, and follows the balance', async () => {
    const { transport, guest } = await playerDevice(testArcade());
    for (let i = 0; i < 20; i++) await guest.grant({ amount: 1, origin: 'earned' });
    const game = await mount('account-game', { transport, screen: 'statement' });
    await press(game, 'Ver mais');
    await until(() => rows(game).length === 21);
    expect(rows(game).at(-1)).to.match(/^Boas-vindas .* bônus \+ 1\.000 saldo 1\.000$/);

    await guest.command({ type: 'shop.buy', sku: 'golden-goal' });
    await shows(game, 'Gol de Ouro');
    expect(rows(game)[0]).to.match(/− 500 saldo 520$/);
  });

  it('says so when it is empty, and offers a retry when it cannot load', async () => {
    const host = testArcade();
    await configure(host, { wallet: {} });
    const game = await mount('account-game', { transport: device(host), screen: 'wallet' });
    await until(() => button(game, 'Extrato'));
    await host.settle();
    host.unreachable.add('player');
    await press(game, 'Extrato');
    await shows(game, 'Não deu para carregar o extrato.');
    host.unreachable.clear();
    queryAll(queryAll(game, 'vira-statement')[0], 'button')[0].click();
    await shows(game, 'Nenhuma movimentação ainda.');
  });
});
