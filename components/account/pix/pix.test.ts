import { expect } from 'chai';
import { placeOrder, prepare } from '../../../party/payments/testing/buyer.ts';
import { configure, testArcade } from '../../../party/testing/arcade.ts';
import { playerDevice } from '../../client/testing/device.ts';
import {
  button,
  mount,
  press,
  queryAll,
  reduceMotion,
  shows,
  until,
} from '../../core/testing/dom.ts';
import '../testing/account-game.ts';
import { readAmount } from './amount.ts';

const PILE = '1.100 R$ 9,90 +8% bônus';

async function type(game, name, text) {
  (await until(() => queryAll(game, `input[name=${name}]`)[0])).value = text;
}

async function arrive(variables) {
  const host = testArcade(1, variables);
  const { transport, guest } = await playerDevice(host);
  await prepare(guest);
  const open = (width) => mount('account-game', { transport, screen: 'pix' }, width);
  return { host, guest, open };
}

describe('the Pix screen', () => {
  beforeEach(() => reduceMotion());

  it('checks the payer, shows the code, and celebrates the credit as it comes', async () => {
    const { host, guest, open } = await arrive();
    await configure(host, { pix: { requireCpf: true } });
    const game = await open();
    await shows(game, '+8% bônus');
    await press(game, PILE);
    await type(game, 'email', 'ana@example.com');
    await type(game, 'cpf', '529.982.247-00');
    await press(game, 'Gerar Pix');
    await shows(game, 'Confira o CPF');
    await type(game, 'cpf', '529.982.247-25');
    await press(game, 'Gerar Pix');
    await shows(game, 'Gerando seu Pix');
    await host.advance(0);
    await shows(game, 'Expira em 30:00');
    await host.advance(3000);
    await shows(game, '29:57');

    await guest.command({ type: 'pix.simulate', orderId: game.account.me.pix.order.orderId });
    await host.advance(0);
    await shows(game, 'Pagamento confirmado!');
    await press(game, 'Continuar');
    await until(() => !game.account.isOpen);
    expect((await guest.me()).pix.unseen).to.eql([]);
  });

  it('puts the copy button first on a phone, and the QR code first on a wide screen', async () => {
    const { guest, open } = await arrive();
    await placeOrder(guest);
    const isCopyFirst = async (width) => {
      const game = await open(width);
      const copy = await until(() => button(game, 'Copiar código'));
      return (
        copy.getBoundingClientRect().top < queryAll(game, '.qr')[0].getBoundingClientRect().top
      );
    };
    expect([await isCopyFirst(375), await isCopyFirst(780)]).to.eql([true, false]);
  });

  it('selects the code when the browser refuses to copy it', async () => {
    const { guest, open } = await arrive();
    await placeOrder(guest);
    const game = await open();
    navigator.clipboard.writeText = () => Promise.reject(new Error('Not allowed'));
    await press(game, 'Copiar código');
    delete navigator.clipboard.writeText;
    const [input] = queryAll(game, 'input');
    await until(() => input.selectionEnd - input.selectionStart === input.value.length);
    expect(input.value).to.equal((await guest.me()).pix.order.code);
  });

  it('goes back to the packs from a cancelled Pix, and does not ask for the payer again', async () => {
    const { guest, open } = await arrive();
    await placeOrder(guest);
    const game = await open();
    await press(game, 'Cancelar Pix');
    await press(game, PILE);
    await shows(game, 'Gerando seu Pix');
  });

  it('says when a Pix has expired, and when there is no gateway', async () => {
    for (const [variables, words] of [
      [{}, 'Este Pix expirou'],
      [{ VIRA_MODE: 'production', VIRA_DEMO: '*' }, 'Pix indisponível agora'],
    ]) {
      const { host, guest, open } = await arrive(variables);
      await placeOrder(guest);
      await host.advance(30 * 60_000);
      const game = await open();
      await shows(game, words);
      await press(game, 'Ver pacotes');
      await until(() => button(game, PILE));
    }
  });

  it('keeps to a limit that the player sets, until it is removed', async () => {
    const { guest, open } = await arrive();
    const game = await open();
    await press(game, 'Definir');
    await type(game, 'limit', 'muito');
    await press(game, 'Salvar limite');
    await shows(game, 'Digite um valor');
    await type(game, 'limit', '9,89');
    await press(game, 'Salvar limite');
    await press(game, PILE);
    await shows(game, 'passa do seu limite');
    expect((await guest.me()).pix.limit).to.equal(989);
    await press(game, 'Alterar');
    await press(game, 'Remover limite');
    await shows(game, 'sem limite');
  });

  it('reads an amount however it is punctuated', () => {
    const amounts = ['50', '49,9', '49.90', '1.000', 'R$ 1.000,50', '1,000.50'];
    expect(amounts.map(readAmount)).to.eql([5000, 4990, 4990, 100000, 100050, 100050]);
    expect(['', '-5', '1,2,3', '100001'].map(readAmount)).to.eql(Array(4).fill(undefined));
  });
});
