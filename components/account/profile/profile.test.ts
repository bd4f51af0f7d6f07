import { expect } from 'chai';
import {
  allowSignIn,
  restore,
  saveRecoveryCode,
  tokenFor,
} from '../../../party/identity/testing/sign-in.ts';
import { Guest, testArcade } from '../../../party/testing/arcade.ts';
import { device, playerDevice } from '../../client/testing/device.ts';
import { accessibilityProblems } from '../../core/testing/accessibility.ts';
import {
  button,
  mount,
  press,
  queryAll,
  record,
  reduceMotion,
  shows,
  textOf,
  until,
} from '../../core/testing/dom.ts';
import '../testing/account-game.ts';

const shownCode = (game) => until(() => queryAll(game, '.code').map(textOf)[0]);

async function type(game, value) {
  const input = await until(() => queryAll(game, 'input')[0]);
  Object.assign(input, { value }).dispatchEvent(new InputEvent('input'));
}

beforeEach(() => reduceMotion());

describe('the profile', () => {
  it('takes a nickname as text, and explains one that it refuses', async () => {
    const { transport, guest } = await playerDevice(testArcade());
    const game = await mount('account-game', { transport, screen: 'profile' }, 300);
    await type(game, 'A');
    await press(game, 'Salvar');
    await shows(game, 'Use de 2 a 20 caracteres');
    await type(game, ' <b>Zé</b> ');
    await press(game, 'Salvar');
    await shows(game, 'Apelido salvo!');
    expect(queryAll(game, '.name').map(textOf)).to.eql(['<b>Zé</b>']);
    expect(textOf(game)).to.contain(guest.playerId);
    expect(button(game, 'Entrar') === undefined).to.equal(true);
  });

  it('asks the page for a login when the partner has keys, until the player is signed in', async () => {
    const host = testArcade();
    await allowSignIn(host);
    const game = await mount('account-game', { transport: device(host), screen: 'profile' });
    const requests = record(game.parentElement, 'vira-login-request');
    await press(game, 'Entrar');
    expect(requests).to.have.length(1);

    game.token = await tokenFor(host, { nickname: 'Ana' });
    await game.updateComplete;
    game.account.open('profile');
    await shows(game, 'Ana Conta conectada');
    expect(textOf(game)).not.to.match(/Entrar|Código de recuperação/);
  });
});

describe('the recovery screen', () => {
  it('meets the requirement with a code that works, once the player confirms it', async () => {
    const host = testArcade();
    const { transport, guest } = await playerDevice(host);
    const game = await mount('account-game', { transport });
    const met = game.account.require('recovery');
    const code = await shownCode(game);
    expect((await guest.me()).standing.isRecoverable).to.equal(false);
    expect(await accessibilityProblems(game)).to.eql([]);
    await press(game, 'Já guardei');
    expect(await met).to.equal(true);
    expect((await restore(host, code)).body.playerId).to.equal(guest.playerId);
  });

  it('keeps a code that was shown before a reload, until the player asks for a new one', async () => {
    const host = testArcade();
    const { transport, guest } = await playerDevice(host);
    const { code } = (await guest.http('/api/me/recovery-code', {})).body;
    const game = await mount('account-game', { transport, screen: 'recovery' });
    await press(game, 'Já guardei');
    await shows(game, 'Código guardado.');
    expect((await restore(host, code)).status).to.equal(200);
    await press(game, 'Criar um novo código');
    expect(await shownCode(game)).not.to.equal(code);
    expect((await restore(host, code)).status).to.equal(404);
  });

  it('offers a retry when no code could be made', async () => {
    const host = testArcade();
    const game = await mount('account-game', { transport: device(host), screen: 'profile' });
    await until(() => button(game, 'Código de recuperação'));
    await host.settle();
    host.unreachable.add('player');
    await press(game, 'Código de recuperação');
    await shows(game, 'O servidor não respondeu.');
    host.unreachable.clear();
    await press(queryAll(game, 'vira-recovery')[0], 'Tentar de novo');
    expect(await shownCode(game)).to.have.length(24);
  });
});

describe('the restore screen', () => {
  it('warns about the present guest, and opens the other one in both games of a page', async () => {
    const host = testArcade();
    const elsewhere = await Guest.arrive(host);
    await elsewhere.grant({ amount: 77 });
    const code = await saveRecoveryCode(elsewhere);
    const { transport } = await playerDevice(host);
    const neighbour = await mount('account-game', { transport });
    const game = await mount('account-game', { transport, screen: 'restore' });
    await shows(game, 'ela se perde para sempre');
    await type(game, 'A'.repeat(20));
    await press(game, 'Recuperar conta');
    await shows(game, 'Este código não abre nenhuma conta.');
    expect(await accessibilityProblems(game)).to.eql([]);

    await type(game, code.toLowerCase());
    await press(game, 'Recuperar conta');
    await until(() => button(game, 'Comprar $VIRA'));
    await until(() => [game, neighbour].every((it) => button(it, 'Carteira: 1.077 $VIRA')));
  });
});
