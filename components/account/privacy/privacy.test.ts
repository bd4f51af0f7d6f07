import { expect } from 'chai';
import { testArcade } from '../../../party/testing/arcade.ts';
import { playerDevice } from '../../client/testing/device.ts';
import { accessibilityProblems } from '../../core/testing/accessibility.ts';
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

beforeEach(() => reduceMotion());

const checkbox = (game) => queryAll(game, 'input')[0];

async function opened(arrange = () => undefined) {
  const host = testArcade();
  const { transport, guest } = await playerDevice(host);
  await guest.command({ type: 'consent.accept' });
  await arrange(guest);
  const game = await mount('account-game', { transport, screen: 'privacy' }, 300);
  await shows(game, 'Você aceitou os termos (versão 1)');
  return { host, guest, game };
}

async function erase(game) {
  await press(game, 'Apagar meus dados');
  await shows(game, 'Apagar tudo, para sempre?');
  checkbox(game).click();
  await press(game, 'Apagar para sempre');
}

it('ads can be turned on later, and a withdrawal turns them off but keeps the balance', async () => {
  const { guest, game } = await opened();
  checkbox(game).click();
  await until(
    () => game.account.me.consent.adsPersonalized && !queryAll(game, 'vira-privacy')[0].isBusy,
  );
  await press(game, 'Retirar consentimento');
  await shows(game, 'Consentimento retirado.');
  expect([checkbox(game).checked, checkbox(game).disabled]).to.eql([false, true]);
  const { standing, balances } = await guest.me();
  expect([standing.hasConsent, balances.vira]).to.eql([false, 1000]);
});

it('with the server down, a choice that was not saved does not look saved', async () => {
  const { host, game } = await opened();
  host.stop();
  checkbox(game).click();
  await shows(game, 'Sem conexão. Tente de novo.');
  expect(checkbox(game).checked).to.equal(false);
  await press(game, 'Baixar meus dados');
  await until(() => queryAll(game, '.card .problem').length);
  expect(textOf(game)).not.to.contain('Pronto!');
});

it('erasure names the balance, waits for a tick, and leaves a new player', async () => {
  const { guest, game } = await opened((it) => it.grant({ amount: 234 }));
  await press(game, 'Apagar meus dados');
  await shows(game, 'saldo de 1.234 $VIRA');
  expect(button(game, 'Apagar para sempre').disabled).to.equal(true);
  expect(await accessibilityProblems(game)).to.eql([]);
  await press(game, 'Manter meus dados');
  await erase(game);
  await until(() => game.account.me && game.account.me.playerId !== guest.playerId);
  expect(game.account.isOpen).to.equal(false);
  expect((await guest.me()).error.code).to.equal('invalid_token');
});
