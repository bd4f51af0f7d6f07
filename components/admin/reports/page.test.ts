import { expect } from 'chai';
import { complainAbout, named } from '../../../party/moderation/testing/staff.ts';
import { testArcade } from '../../../party/testing/arcade.ts';
import { press } from '../../core/testing/dom.ts';
import { confirm, fill, mountPage, see } from '../testing/pages.ts';
import ReportsPage from './page.ts';

describe('the reports page', () => {
  it('suspends the accused, whose nickname shows as text, and files the report as closed', async () => {
    const host = testArcade();
    const ana = await named(host, '<u>Ana</u>');
    await complainAbout(ana);
    const page = await mountPage(ReportsPage, host, { at: '#/demo/reports' });
    await see(page, '<u>Ana</u>');
    await press(page, 'Decidir');
    await fill(page, 'verdict', 'suspend');
    await confirm(page, 'Terceira vez');
    await see(page, 'Nenhuma denúncia em aberto');
    await fill(page, 'Situação', 'closed');
    await see(page, 'Terceira vez');
    expect((await ana.me()).error.code).to.equal('player_suspended');
  });
});
