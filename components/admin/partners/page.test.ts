import { expect } from 'chai';
import { http, testArcade } from '../../../party/testing/arcade.ts';
import { settingsFor } from '../../../party/partners/protocol.ts';
import { press, queryAll, textOf, until } from '../../core/testing/dom.ts';
import { confirm, fill, follow, mountPage, see } from '../testing/pages.ts';
import PartnersPage from './page.ts';

describe('the partners page', () => {
  it('creates a partner, reads its origins as they were typed, and gives its snippet', async () => {
    const host = testArcade();
    const page = await mountPage(PartnersPage, host, { at: '#/demo/partners' });
    await press(page, 'Novo parceiro');
    await fill(page, 'id', 'Acme');
    await fill(page, 'site', 'Acme.example/');
    await confirm(page);
    await see(page, '<penalty-arena partner="acme"></penalty-arena>');
    await fill(page, 'form', 'frame');
    await see(page, '/frame/arena/?partner=acme"');
    await fill(page, 'origin', 'duas palavras');
    await press(page, 'Adicionar');
    await see(page, 'Escreva um endereço só');
    await fill(page, 'origin', 'HTTPS://WWW.Acme.example/jogos');
    await see(page, 'Será salvo como https://www.acme.example');
    await press(page, 'Adicionar');
    await until(() => queryAll(page, 'li').length === 2);
    expect((await settingsFor(host.rooms, 'acme')).origins).to.eql([
      'https://acme.example',
      'https://www.acme.example',
    ]);
  });

  it('switches Pix off alone, and sets a link to the terms', async () => {
    const host = testArcade();
    const page = await mountPage(PartnersPage, host, { at: '#/demo/partners/switches' });
    const pix = await until(() => queryAll(page, '.switch').find((it) => /^Pix/.test(textOf(it))));
    pix.click();
    await confirm(page, 'Manutenção');
    await until(() => pix.ariaChecked === 'false');
    await press(page, 'Editar links');
    await fill(page, 'termsUrl', 'https://acme.example/termos');
    await confirm(page, 'Termos novos');
    await see(page, 'https://acme.example/termos');
    const { features } = (await settingsFor(host.rooms, 'demo')).config;
    expect(features).to.include({ pix: false, shop: true });
  });

  it('shows a new key once, with markup in its name as text, and revokes it', async () => {
    const host = testArcade();
    const page = await mountPage(PartnersPage, host, { at: '#/demo/partners', language: 'en' });
    await follow(page, 'Keys');
    await press(page, 'New API key');
    await fill(page, 'name', '<b>Shop</b>');
    await confirm(page);
    const [key] = await until(() => /vira_\w{70,}/.exec(textOf(page)));
    const status = async () =>
      (await http(host, '/api/admin/whoami', undefined, { Authorization: `Bearer ${key}` })).status;
    expect(await status()).to.equal(200);
    await press(page, 'I have saved it');
    await press(page, 'Revoke <b>Shop</b>');
    await confirm(page, 'Leaked');
    await see(page, 'Revoked');
    expect([await status(), textOf(page).includes(key), queryAll(page, 'b').length]).to.eql([
      401,
      false,
      0,
    ]);

    await press(page, 'Add key');
    await confirm(page);
    await press(page, 'Rotate');
    await confirm(page);
    await see(page, 'Works until');
  });
});
