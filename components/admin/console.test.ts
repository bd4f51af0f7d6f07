import { expect } from 'chai';
import { http, OPERATED, OPERATOR, testArcade } from '../../party/testing/arcade.ts';
import { device } from '../client/testing/device.ts';
import { accessibilityProblems } from '../core/testing/accessibility.ts';
import { button, mount, press, queryAll, textOf, until } from '../core/testing/dom.ts';
import './console.ts';
import { fill, follow, see } from './testing/pages.ts';

describe('the console', () => {
  let host, transport;
  const open = () => mount('vira-admin', { transport, preferences: new Map() });
  const signIn = async (admin, token) => {
    await fill(admin, 'token', token);
    await press(admin, 'Entrar');
  };

  beforeEach(async () => {
    host = testArcade();
    transport = device(host);
    await http(host, '/api/admin/partners', { id: 'acme' }, OPERATOR);
    await host.settle();
    history.replaceState(null, '', '#/demo/audit');
  });
  afterEach(() => history.replaceState(null, '', '#'));

  it('keeps only a token that the server accepts, until its owner signs out', async () => {
    const admin = await open();
    await signIn(admin, 'a-guess');
    await see(admin, 'Este token ou chave não vale');
    expect(transport.store.size).to.equal(0);
    expect(await accessibilityProblems(admin)).to.eql([]);
    await signIn(admin, ` ${OPERATED.VIRA_ADMIN_TOKEN} `);
    await see(admin, 'Nada foi alterado ainda.');
    admin.remove();

    const reloaded = await open();
    await press(reloaded, 'Menu');
    await press(reloaded, 'English');
    await see(reloaded, 'Nothing has been changed yet.');
    await press(reloaded, 'Sign out');
    await see(reloaded, 'Sign in to the console');
    expect(transport.store.size).to.equal(0);
  });

  it('stays on the same page when the operator switches partner', async () => {
    const admin = await open();
    await signIn(admin, OPERATED.VIRA_ADMIN_TOKEN);
    await press(admin, 'Parceiro demo');
    await follow(admin, 'acme');
    await see(admin, 'Parceiro criado');
    expect(location.hash).to.equal('#/acme/audit');
    location.hash = '#/acme/%E0%A4%A';
    await see(admin, 'Esta página não existe.');
  });

  it('shows a key its own partner alone, and signs it out once it is revoked', async () => {
    const keys = '/api/admin/partners/acme/api-keys';
    const { body } = await http(host, keys, { name: 'Backend' }, OPERATOR);
    const admin = await open();
    await signIn(admin, body.key);
    await see(admin, 'Parceiro criado');
    expect(location.hash).to.equal('#/acme/audit');
    expect(queryAll(admin, '[aria-haspopup]')).to.have.length(0);

    await http(host, `${keys}/${body.id}/revoke`, { reason: 'It leaked' }, OPERATOR);
    await press(admin, 'Atualizar');
    await until(() => button(admin, 'Entrar'));
    expect(textOf(admin)).to.include('foi revogado');
    expect(transport.store.size).to.equal(0);
  });
});
