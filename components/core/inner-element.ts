import { LitElement } from 'lit';

/** The parts that a page can style, wherever in a game they are drawn. */
const PARTS =
  'button,primary-button,dialog,dialog-heading,dialog-body,balance,scoreboard,hand,top-bar,navigation';

/** A piece of a game. `::part()` crosses one shadow root, so each piece hands the parts outwards. */
export class InnerElement extends LitElement {
  override connectedCallback(): void {
    super.connectedCallback();
    this.setAttribute('exportparts', PARTS);
  }
}
