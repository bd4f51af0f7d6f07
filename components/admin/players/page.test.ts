import { expect } from 'chai';
import { named, staff } from '../../../party/moderation/testing/staff.ts';
import { testArcade } from '../../../party/testing/arcade.ts';
import { press, queryAll, textOf, until } from '../../core/testing/dom.ts';
import { confirm, fill, follow, mountPage, search, see } from '../testing/pages.ts';
import PlayersPage from './page.ts';

describe('the players page', () => {
  let host, ana;
  const open = () => mountPage(PlayersPage, host, { at: `#/demo/players/${ana.playerId}` });

  beforeEach(async () => {
    host = testArcade();
    ana = await named(host, '<u>Ána</u>');
  });

  it("finds a player, and shows markup in a nickname or a clan's name as text", async () => {
    await ana.command({ type: 'clan.create', name: '<u>Clã</u>', emblem: 'fire' });
    await named(host, 'Bia');
    const page = await mountPage(PlayersPage, host, { at: '#/demo/players' });
    await see(page, 'Bia');
    await search(page, '<U>an');
    await until(() => !textOf(page).includes('Bia'));
    await follow(page, '<u>Ána</u>');
    await see(page, '<u>Clã</u>');
    await see(page, 'Boas-vindas');
    expect(queryAll(page, 'u').length).to.equal(0);
  });

  it('explains a debit that is too large, and credits nothing redeemable unasked', async () => {
    const page = await open();
    await press(page, 'Ajustar saldo');
    await fill(page, 'sign', '-1');
    await fill(page, 'amount', '2000');
    await confirm(page, 'Compensação');
    await see(page, 'não tem tudo isso');
    await fill(page, 'origin', 'earned');
    await fill(page, 'sign', '1');
    await see(page, 'Pode ser trocado');
    await confirm(page);
    await see(page, '+2.000');
    const { balances, earned } = await ana.me();
    expect([balances.vira, earned]).to.eql([3000, 0]);
  });

  it('suspends, and erases', async () => {
    const page = await open();
    await press(page, 'Suspender');
    await confirm(page, 'Robô');
    await see(page, 'Motivo: Robô');
    await press(page, 'Apagar dados');
    await confirm(page, 'Pedido do titular');
    await see(page, 'Ninguém ainda');
    expect((await staff(host, 'players')).body.rows).to.eql([]);
  });
});
