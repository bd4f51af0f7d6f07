import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { html, LitElement } from 'lit';
import './connection-notice.ts';
import { button, mount, queryAll, until } from './testing/dom.ts';

class OfflineGame extends LitElement {
  render() {
    return html`<div
      .style=${'position:relative;display:grid;align-content:space-between;height:400px'}
    >
      <vira-connection status="offline"></vira-connection>
      <button>Alto</button>
      <button>Baixo</button>
    </div>`;
  }
}
customElements.define('offline-game', OfflineGame);

it("the connection's banner never hides the button that Tab has reached", async () => {
  const game = await mount('offline-game');
  (await until(() => button(game, 'Tentar de novo'))).focus();
  for (const name of ['Alto', 'Baixo']) {
    await sendKeys({ press: 'Tab' });
    const [banner, reached] = [queryAll(game, 'vira-connection')[0], button(game, name)];
    const [a, b] = [banner, reached].map((it) => it.getBoundingClientRect());
    expect(reached.matches(':focus'), name).to.equal(true);
    expect(a.bottom <= b.top || b.bottom <= a.top, name).to.equal(true);
  }
});
