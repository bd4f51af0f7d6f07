import { expect } from 'chai';
import { named, writeToSupport } from '../../../party/moderation/testing/staff.ts';
import { testArcade } from '../../../party/testing/arcade.ts';
import { press, queryAll } from '../../core/testing/dom.ts';
import { confirm, fill, mountPage, see } from '../testing/pages.ts';
import TicketsPage from './page.ts';

describe('the tickets page', () => {
  it("shows a ticket's markup as text, and sends a reply to the inbox", async () => {
    const host = testArcade();
    const ana = await named(host, 'Ana');
    await writeToSupport(ana, 'Travou <u>de novo</u>');
    const page = await mountPage(TicketsPage, host, { at: '#/demo/tickets' });
    await see(page, 'Travou <u>de novo</u>');
    await press(page, 'Responder');
    await fill(page, 'text', 'Já corrigimos.');
    expect(queryAll(page, 'u').length).to.equal(0);
    await confirm(page);
    await see(page, 'Nenhum chamado esperando');
    expect((await ana.me()).inbox.items.map((it) => it.subject.text)).to.eql(['Já corrigimos.']);
  });
});
