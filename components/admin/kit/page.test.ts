import { expect } from 'chai';
import { html } from 'lit';
import { Guest, testArcade } from '../../../party/testing/arcade.ts';
import { define } from '../../core/define.ts';
import { accessibilityProblems } from '../../core/testing/accessibility.ts';
import { press, queryAll, until } from '../../core/testing/dom.ts';
import { confirm, mountPage, see } from '../testing/pages.ts';
import { AdminPage } from './index.ts';

class GiftPage extends AdminPage {
  strings = { 'pt-BR': {}, en: {} };

  renderPage() {
    const path = this.path('players', this.params[0], 'grants');
    const run = ({ reason }) => this.api.post(path, { asset: 'vira', amount: 50, reason });
    const ask = () => this.ask({ title: 'Presente', action: 'Dar', done: 'Dado.', run });
    return html`<button class="button" @click=${ask}>Presentear</button>`;
  }
}
define('gift-page', GiftPage);

describe('a dialog that changes something', () => {
  it('needs a reason, and changes once when an answer is lost and it is sent again', async () => {
    const host = testArcade();
    const guest = await Guest.arrive(host);
    const before = (await guest.me()).balances.vira;
    let sent = 0;
    const fetch = async (...request) => {
      const isLost = sent++ === 0;
      const response = await host.fetch(...request);
      if (isLost) throw new TypeError('Failed to fetch');
      return response;
    };
    const page = await mountPage(
      GiftPage,
      { fetch, clock: host.clock },
      { at: `#/demo/gift/${guest.playerId}` },
    );
    await press(page, 'Presentear');
    await confirm(page, '   ');
    expect(sent).to.equal(0);
    await confirm(page, 'Aniversário');
    await see(page, 'Sem conexão com o servidor.');
    expect(await accessibilityProblems(page)).to.eql([]);
    await press(page, 'Dar');
    await see(page, 'Dado.');
    await until(() => !queryAll(page, 'dialog').length);
    expect((await guest.me()).balances.vira).to.equal(before + 50);

    await press(page, 'Presentear');
    await confirm(page, 'Aniversário');
    await until(() => !queryAll(page, 'dialog').length);
    expect((await guest.me()).balances.vira).to.equal(before + 100);
  });
});
