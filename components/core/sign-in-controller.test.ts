import { expect } from 'chai';
import { signedIn, tokenFor } from '../../party/identity/testing/sign-in.ts';
import { testArcade } from '../../party/testing/arcade.ts';
import '../account/testing/account-game.ts';
import { device, playerDevice } from '../client/testing/device.ts';
import '../jogadas-machine/index.ts';
import '../penalty-arena/index.ts';
import { mount, press, queryAll, record, reduceMotion, textOf, until } from './testing/dom.ts';

const MINUTE = 60_000;
const member = (game) => until(() => game.account.me?.standing.signedIn && game.account.me);
const inMinutes = (host, minutes) => ({ exp: (host.clock.now() + minutes * MINUTE) / 1000 });

/** Sets the token, and waits until the server has answered for it. */
async function give(game, token) {
  game.setAttribute('token', token);
  await game.updateComplete;
  await game.client.session.signIn();
  await game.updateComplete;
}

it('a guest that one game opens is the player of the other at once', async () => {
  const transport = device(testArcade());
  const idle = await mount('account-game', { transport });
  const busy = await mount('account-game', { transport, screen: 'wallet' });
  await until(() => idle.account.me && busy.account.me);
  expect(idle.account.me.playerId).to.equal(busy.account.me.playerId);
});

describe('the token', () => {
  beforeEach(() => reduceMotion());

  it('signs the guest in on both games of a page, and is never stored', async () => {
    const host = testArcade();
    const { transport, guest } = await playerDevice(host);
    const games = [
      await mount('account-game', { transport }),
      await mount('account-game', { transport }),
    ];
    await until(() => games.every((game) => game.account.me));
    const token = await tokenFor(host);
    for (const game of games) game.setAttribute('token', token);
    for (const game of games) expect((await member(game)).playerId).to.equal(guest.playerId);
    expect(transport.store.size).to.equal(0);

    games[0].removeAttribute('token');
    await games[0].updateComplete;
    games[0].account.follow();
    const next = await until(() => games[0].account.me);
    expect([next.playerId === guest.playerId, next.standing.signedIn]).to.eql([false, false]);
  });

  it("changes player with its subject, and its removal brings the device's guest back", async () => {
    const host = testArcade();
    const { transport, guest } = await playerDevice(host);
    const ids = {};
    for (const sub of ['ana', 'bia']) ids[sub] = (await signedIn(host, { sub })).playerId;
    const game = await mount('account-game', { transport });
    for (const sub of ['ana', 'bia']) {
      game.token = await tokenFor(host, { sub });
      await until(() => game.account.me?.playerId === ids[sub]);
    }
    game.token = false;
    await until(() => game.account.me?.playerId === guest.playerId);
  });

  it('leaves a match untouched when it is refreshed, even by a bad one', async () => {
    const host = testArcade();
    const token = await tokenFor(host);
    const arena = await mount('penalty-arena', { transport: device(host), token });
    const errors = record(arena, 'vira-error');
    await press(arena, 'Jogar contra o robô');
    const match = await until(() => queryAll(arena, 'arena-match')[0]);
    await give(arena, await tokenFor(host, inMinutes(host, 20)));
    await give(arena, await tokenFor(host, inMinutes(host, -1)));
    expect(errors.map(({ code }) => code)).to.eql(['expired_partner_token']);
    expect([match.isConnected, match.offline]).to.eql([true, false]);
    expect(textOf(arena)).not.to.contain('expirou');
  });

  for (const [claims, code, words] of [
    [{ exp: 1 }, 'expired_partner_token', 'Sua sessão expirou'],
    [{ aud: 'other' }, 'invalid_partner_token', 'Não foi possível confirmar seu login'],
  ]) {
    it(`says ${code} once, plays as nobody, and recovers with a good one`, async () => {
      const host = testArcade();
      const transport = device(host);
      const arena = await mount('penalty-arena', { transport });
      const errors = record(arena, 'vira-error');
      await give(arena, await tokenFor(host, claims));
      await until(() => textOf(arena).includes(words));
      expect(errors.map((it) => it.code)).to.eql([code]);

      await press(arena, 'Jogar contra o robô');
      await until(() => errors.length === 2);
      expect(transport.store.size).to.equal(0);

      await give(arena, await tokenFor(host));
      await press(arena, 'Jogar contra o robô');
      await until(() => queryAll(arena, 'arena-match')[0]);
      expect(textOf(arena)).not.to.contain(words);
    });
  }

  it('is announced once, a minute before it expires, and its expiry stops nothing', async () => {
    const host = testArcade();
    const start = host.clock.now();
    const game = await mount('account-game', { transport: device(host) });
    const warnings = record(game, 'vira-token-expiring');
    await give(game, await tokenFor(host, inMinutes(host, 2)));
    await give(game, await tokenFor(host, inMinutes(host, 3)));
    await host.advance(2 * MINUTE - 1);
    expect(warnings).to.eql([]);
    await host.advance(1);
    game.parentElement.append(game);
    await host.advance(2 * MINUTE);
    expect(warnings).to.eql([{ expiresAt: start + 3 * MINUTE }]);
    const reply = await game.account.command({ type: 'shop.buy', sku: 'super-wall' });
    expect(reply.value.me.balances.vira).to.equal(800);
  });

  it('means nothing to Jogadas', async () => {
    const host = testArcade();
    const requests = [];
    const transport = { ...device(host), fetch: (url) => requests.push(url) };
    const toy = await mount('jogadas-machine', { transport, view: 'jogadas' });
    const { client } = toy;
    const draws = record(toy, 'jogadas-draw');
    toy.setAttribute('token', await tokenFor(host));
    await press(toy, 'SORTEAR');
    await until(() => draws.length === 1);
    expect([requests, toy.client === client]).to.eql([[], true]);
  });
});
