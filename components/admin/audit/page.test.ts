import { expect } from 'chai';
import { testArcade } from '../../../party/testing/arcade.ts';
import { button, press, queryAll, textOf, until } from '../../core/testing/dom.ts';
import { fill, mountPage, search, see } from '../testing/pages.ts';
import { appendEntry } from '../testing/trail.ts';
import { differences } from './diff.ts';
import AuditPage from './page.ts';

describe('the audit page', () => {
  it('lists only the leaves that differ', () => {
    const before = {
      same: 1,
      deck: { E: 3, C: 4 },
      packs: [{ vira: 5 }],
      origins: ['a'],
      gone: true,
    };
    const after = {
      same: 1,
      deck: { E: 2, C: 4 },
      packs: [{ vira: 5 }, { vira: 0 }],
      origins: ['a', 'b'],
    };
    expect(differences(before, after)).to.eql([
      { path: ['deck', 'E'], before: 3, after: 2 },
      { path: ['packs', 1, 'vira'], before: null, after: 0 },
      { path: ['origins'], before: ['a'], after: ['a', 'b'] },
      { path: ['gone'], before: true, after: null },
    ]);
    expect(differences('open', { by: 'x' })).to.eql([
      { path: [], before: 'open', after: { by: 'x' } },
    ]);
  });

  it('says who changed what and why, with markup as text', async () => {
    const host = testArcade();
    await appendEntry(host, {
      action: 'catalogue.item',
      reason: '<img src=x>',
      before: { value: 123_450 },
      after: { value: 990 },
    });
    const page = await mountPage(AuditPage, host, { width: 375 });
    await see(page, 'Antes R$ 1.234,50 → Depois R$ 9,90');
    expect(textOf(page))
      .to.include('Item salvo')
      .and.include('Operador')
      .and.include('<img src=x>');
    expect(queryAll(page, 'img')).to.have.length(0);
  });

  it('turns pages, and starts again from the first for a search or a filter', async () => {
    const host = testArcade();
    await appendEntry(host, { action: 'match.void', target: 'm-1' });
    for (let n = 1; n <= 26; n++) await appendEntry(host, { reason: `change ${n}.` });
    const page = await mountPage(AuditPage, host);
    await see(page, 'change 26.');
    await press(page, 'Próxima');
    await see(page, 'change 1.');
    expect(button(page, 'Próxima').disabled).to.equal(true);
    await search(page, 'nobody');
    await see(page, 'Nada encontrado.');
    await fill(page, 'Área', 'match');
    await until(() => queryAll(page, 'tbody tr').length === 1);
    expect(textOf(page)).to.include('m-1').and.not.include('Página');
  });

  it('says when it is offline, and loads by itself when the network returns', async () => {
    const host = testArcade();
    let isUp = false;
    const fetch = (...request) => (isUp ? host.fetch(...request) : Promise.reject(new TypeError()));
    const page = await mountPage(AuditPage, { fetch, clock: host.clock });
    await see(page, 'Sem conexão com o servidor.');
    isUp = true;
    dispatchEvent(new Event('online'));
    await see(page, 'Nada foi alterado ainda.');
  });
});
