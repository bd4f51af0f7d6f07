import { expect } from 'chai';
import { buyer, pixEntries, placeOrder, simulate } from '../../../party/payments/testing/buyer.ts';
import { testArcade } from '../../../party/testing/arcade.ts';
import { accessibilityProblems } from '../../core/testing/accessibility.ts';
import { press } from '../../core/testing/dom.ts';
import { confirm, follow, mountPage, see } from '../testing/pages.ts';
import PaymentsPage from './page.ts';

describe("the console's payments", () => {
  it("leads from a player's orders to a ruling, after which the ledger still agrees", async () => {
    const host = testArcade();
    const ana = await buyer(host);
    const id = await placeOrder(ana);
    await simulate(ana, id);
    const page = await mountPage(PaymentsPage, host, {
      at: `#/demo/payments/player/${ana.playerId}`,
    });
    await follow(page, id.slice(0, 8));
    await press(page, 'Estornar o $VIRA');
    await confirm(page, 'Fraude');
    await see(page, 'Devolver o $VIRA');
    expect(await pixEntries(ana)).to.eql([1100, -1100]);
    await follow(page, 'Pagamentos');
    await follow(page, 'Conciliação');
    await press(page, 'Conciliar');
    await see(page, 'Tudo confere. Pedidos conferidos: 1.');
    expect(await accessibilityProblems(page)).to.eql([]);
  });
});
