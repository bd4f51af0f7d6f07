import { expect } from 'chai';
import { testArcade } from '../../../party/testing/arcade.ts';
import { Hooks } from '../../../party/webhooks/testing/partner.ts';
import { accessibilityProblems } from '../../core/testing/accessibility.ts';
import { press, queryAll, textOf, until } from '../../core/testing/dom.ts';
import { confirm, fill, follow, mountPage, see } from '../testing/pages.ts';
import WebhooksPage from './page.ts';
import { answerWebhooks, RECEIVER } from './testing/receiver.ts';

describe('the webhooks page', () => {
  let status = 200;
  let restore: () => void;
  beforeEach(() => (restore = answerWebhooks(() => status)));
  afterEach(() => restore());

  it('explains a bad address, and shows the secret of a good one once', async () => {
    const page = await mountPage(WebhooksPage, testArcade(), { width: 375 });
    await see(page, 'Nenhum destino ainda');
    await press(page, 'Adicionar destino');
    await fill(page, 'url', 'ftp://parceiro.test');
    await confirm(page);
    await see(page, 'Escreva o endereço inteiro');
    await fill(page, 'url', `${RECEIVER}/?q=&lt;b&gt;`);
    await confirm(page);
    await see(page, 'whsec_');
    expect(textOf(page)).to.include('?q=&lt;b&gt;');
    expect(await accessibilityProblems(page)).to.eql([]);
    await press(page, 'Já guardei');
    await until(() => !textOf(page).includes('whsec_'));
  });

  it('shows why a delivery failed, and sends it again', async () => {
    const hooks = new Hooks(testArcade());
    const { id } = await hooks.add(RECEIVER);
    status = 302;
    await hooks.request('POST', `endpoints/${id}/test`);
    await hooks.host.settle();
    const page = await mountPage(WebhooksPage, hooks.host, { language: 'en' });
    await follow(page, 'Test');
    await see(page, '"type": "webhook.test"');
    expect(textOf(page)).to.include('HTTP 302 (redirect not followed)');
    status = 200;
    await press(page, 'Resend');
    await see(page, 'HTTP 200');
  });

  it('pauses an endpoint, and removes it only with a reason', async () => {
    const hooks = new Hooks(testArcade());
    await hooks.add(RECEIVER);
    const page = await mountPage(WebhooksPage, hooks.host);
    await press(page, 'Pausar');
    await confirm(page);
    await see(page, 'Retomar');
    await press(page, 'Remover');
    await confirm(page);
    expect(queryAll(page, 'input:invalid').length).to.equal(1);
    await confirm(page, 'Servidor desligado');
    await see(page, 'Nenhum destino ainda');
  });
});
