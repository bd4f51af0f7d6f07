import { expect } from 'chai';
import { redeemer } from '../../../party/catalogue/testing/operator.ts';
import { testArcade } from '../../../party/testing/arcade.ts';
import { press } from '../../core/testing/dom.ts';
import { confirm, mountPage, see } from '../testing/pages.ts';
import RedemptionsPage from './page.ts';

describe('the queue of redemptions', () => {
  it('names the subject as text, and a refusal refunds the player', async () => {
    const host = testArcade();
    const ana = await redeemer(host, 800, '<i>ana</i>');
    await ana.command({ type: 'catalogue.redeem', item: 'sample-shirt', price: 800 });
    const page = await mountPage(RedemptionsPage, host);
    await see(page, '<i>ana</i>');
    await press(page, 'Recusar');
    await confirm(page, 'Sem o tamanho');
    await see(page, 'Nenhum resgate esperando');
    expect((await ana.me()).earned).to.equal(800);
  });
});
