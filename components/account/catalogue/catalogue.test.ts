import { expect } from 'chai';
import { Operator, redeemer } from '../../../party/catalogue/testing/operator.ts';
import { allowSignIn, tokenFor } from '../../../party/identity/testing/sign-in.ts';
import { testArcade } from '../../../party/testing/arcade.ts';
import { device } from '../../client/testing/device.ts';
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
import { strings } from './strings.ts';

async function signedIn() {
  const host = testArcade();
  const operator = new Operator(host);
  await operator.giftCard('vale', ['<b>ABC</b>']);
  await operator.put('caneca', { stock: 30 });
  const ana = await redeemer(host, 250, 'ana');
  const token = await tokenFor(host, { sub: 'ana' });
  const game = await mount('account-game', { transport: device(host), token, screen: 'catalogue' });
  return { host, operator, ana, game };
}

describe('the catalogue screen', () => {
  beforeEach(() => reduceMotion());

  it('lets a guest browse, and asks the page to sign them in', async () => {
    const host = testArcade();
    await allowSignIn(host);
    const game = await mount('account-game', { transport: device(host), screen: 'catalogue' }, 300);
    const requests = record(game, 'vira-login-request');
    await shows(game, 'Exemplo, sem valor');
    await press(game, 'Entrar');
    expect(requests).to.have.length(1);
  });

  it('charges only after a confirmation, and shows the code as text', async () => {
    const { ana, game } = await signedIn();
    await press(game, 'Resgatar: vale');
    await press(game, 'Agora não');
    await press(game, 'Resgatar: vale');
    await shows(game, 'você fica com 150');
    expect((await ana.me()).earned).to.equal(250);
    await press(game, 'Confirmar resgate');
    await until(() => button(game, 'Copiar código'));
    expect(queryAll(game, 'code').map(textOf)).to.eql(['<b>ABC</b>']);
    expect((await ana.me()).earned).to.equal(150);
    expect(await accessibilityProblems(game)).to.eql([]);
  });

  it('shows a refusal and its refund as they happen', async () => {
    const { operator, game } = await signedIn();
    await press(game, 'Resgatar: caneca');
    await press(game, 'Confirmar resgate');
    await shows(game, 'Solicitado');
    await operator.decide((await operator.requests())[0].id, 'refuse');
    await shows(game, 'Recusado e reembolsado');
    expect(textOf(game)).to.contain('Devolvemos 100 $VIRA');
  });

  it('shows the new price when it changed under the player, and charges nothing', async () => {
    const { operator, ana, game } = await signedIn();
    await press(game, 'Resgatar: caneca');
    await operator.put('caneca', { price: 222 });
    await press(game, 'Confirmar resgate');
    await shows(game, '222');
    expect(textOf(game)).to.contain('O preço mudou');
    expect((await ana.me()).earned).to.equal(250);
  });

  it('offers another try when the requests do not load', async () => {
    const { host, game } = await signedIn();
    await shows(game, 'caneca');
    host.unreachable.add('catalogue');
    await press(game, 'Meus resgates');
    await shows(game, 'Não deu para carregar');
    host.unreachable.clear();
    await press(game, 'Tentar de novo');
    await shows(game, 'Você ainda não fez nenhum resgate');
  });

  it('never says "saque"', () => {
    const words = JSON.stringify(strings, (_, it) => (it instanceof Function ? it(2) : it));
    expect(words).not.to.match(/saque|sacar|withdraw/i);
  });
});
