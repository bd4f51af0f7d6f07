import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { html, LitElement, nothing } from 'lit';
import { FocusKeeper } from './focus-keeper.ts';
import { focusedElement } from './focus.ts';
import { mount, until } from './testing/dom.ts';

class KeptGame extends LitElement {
  static properties = { state: {} };

  constructor() {
    super();
    this.addController(new FocusKeeper(this));
  }

  render() {
    const row = html`<p id="row">
      <button id="buy" ?disabled=${this.state === 'busy'}>Comprar</button>
      <button id="next">Mais</button>
    </p>`;
    return html`<div id="screen">
      <button id="first">Voltar</button>${this.state === 'gone' ? nothing : row}
    </div>`;
  }
}
customElements.define('kept-game', KeptGame);

const focusOn = (id) => until(() => focusedElement().id === id);

async function twoFrames() {
  for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
}

async function onBuy() {
  const game = await mount('kept-game');
  game.renderRoot.querySelector('#first').focus();
  await sendKeys({ press: 'Tab' });
  await focusOn('buy');
  return game;
}

describe('the focus', () => {
  it('waits beside a button that is disabled, and returns to it', async () => {
    const game = await onBuy();
    game.state = 'busy';
    await focusOn('row');
    game.state = 'ready';
    await focusOn('buy');
  });

  it('stays where the player took it meanwhile', async () => {
    const game = await onBuy();
    game.state = 'busy';
    await focusOn('row');
    await sendKeys({ press: 'Tab' });
    game.state = 'ready';
    await twoFrames();
    expect(focusedElement().id).to.equal('next');
  });

  it('goes to the nearest box that is left, as often as one is removed', async () => {
    const game = await onBuy();
    game.state = 'busy';
    await focusOn('row');
    game.state = 'gone';
    await focusOn('screen');
  });

  it('is not taken back from a visitor who has left the game', async () => {
    const game = await onBuy();
    focusedElement().blur();
    await twoFrames();
    game.state = 'gone';
    await twoFrames();
    expect(focusedElement().localName).to.equal('body');
  });
});
