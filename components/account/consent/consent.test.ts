import { expect } from 'chai';
import { configure, testArcade } from '../../../party/testing/arcade.ts';
import { playerDevice } from '../../client/testing/device.ts';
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

beforeEach(() => reduceMotion());

async function asked(properties = {}) {
  const host = testArcade();
  const { transport, guest } = await playerDevice(host);
  const game = await mount('account-game', { transport, ...properties }, 300);
  const analytics = record(game, 'vira-analytics');
  const answer = game.account.require('consent');
  await until(() => queryAll(game, 'input').length);
  const [terms, ads] = queryAll(game, 'input');
  return { host, guest, game, analytics, answer, terms, ads };
}

it('02 UX: nothing starts ticked, and the terms alone are enough', async () => {
  const { guest, game, analytics, answer, terms, ads } = await asked();
  expect([terms.checked, ads.checked]).to.eql([false, false]);
  expect(textOf(game)).to.contain(guest.playerId).and.contain('Obrigatório · não marcado');
  ads.click();
  await shows(game, 'Opcional · ligado');
  expect(button(game, 'Aceitar').disabled).to.equal(true);
  ads.click();
  terms.click();
  await press(game, 'Aceitar');
  expect(await answer).to.equal(true);
  expect((await guest.me()).consent).to.include({ termsAccepted: true, adsPersonalized: false });
  await until(() => analytics.length > 1);
  expect(analytics).to.eql([
    { name: 'consent_open', termsVersion: '1' },
    { name: 'consent_accept', termsVersion: '1', adsPersonalized: false },
  ]);
});

it('02 Auditoria: the record has the ads choice, and the language that was read', async () => {
  const { guest, game, answer, terms, ads } = await asked({ lang: 'en' });
  terms.click();
  ads.click();
  await press(game, 'Accept');
  await answer;
  const { journal } = (await guest.http('/api/me/export')).body;
  expect(journal[0].data).to.include({ event: 'accepted', adsPersonalized: true, locale: 'en' });
});

it('02 Links: they open in a new tab that cannot reach the page, and settings keep what was ticked', async () => {
  const { game, analytics, terms } = await asked();
  const links = queryAll(game, 'a');
  expect(links.map((a) => [a.pathname, a.target, a.rel])).to.eql([
    ['/api/legal/demo/terms', '_blank', 'noopener noreferrer'],
    ['/api/legal/demo/privacy', '_blank', 'noopener noreferrer'],
  ]);
  game.addEventListener('click', (event) => event.preventDefault(), { once: true });
  links[1].click();
  terms.click();
  await press(game, 'Gerenciar configurações');
  await shows(game, 'O que guardamos');
  await press(game, 'Voltar');
  await shows(game, 'Obrigatório · marcado');
  expect(analytics.slice(1)).to.eql([
    { name: 'privacy_link_open', page: 'privacy' },
    { name: 'consent_manage' },
  ]);
});

it('terms that change under the screen must be ticked again', async () => {
  const { host, guest, game, answer, terms } = await asked();
  // A socket that opened later would bring the new version by itself.
  await guest.grant({ amount: 1 });
  await until(() => button(game, 'Carteira: 1.001 $VIRA'));
  await configure(host, { consent: { termsVersion: '2' } });
  terms.click();
  await press(game, 'Aceitar');
  await shows(game, 'Versão 2.');
  expect(textOf(game)).to.contain('Os termos acabaram de mudar');
  expect(terms.checked).to.equal(false);
  terms.click();
  await press(game, 'Aceitar');
  await answer;
  expect((await guest.me()).consent.termsVersion).to.equal('2');
});
