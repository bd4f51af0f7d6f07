import { html, nothing, type TemplateResult } from 'lit';
import { property, query } from 'lit/decorators.js';
import { baseStyles } from './base.styles.ts';
import { define } from './define.ts';
import { dialogStyles } from './dialog.styles.ts';
import { fire } from './events.ts';
import { focusedElement, moveFocus } from './focus.ts';
import { icon, ICONS } from './icons.ts';
import { InnerElement } from './inner-element.ts';
import { Locale } from './locale.ts';
import { coreStrings } from './strings.ts';
import { buttonStyles } from './theme.styles.ts';

/**
 * A dialog that covers its game and nothing else. It is open while it is rendered: its siblings
 * are inert, the host page stays usable, and focus goes back where it was afterwards.
 *
 * @slot - The body, laid out as a column. A child with `data-focus` gets the focus.
 * @fires close - By the X or Escape, if `closable`. The parent then stops rendering it.
 * @fires back - By the arrow, if `has-back`.
 * @csspart dialog
 * @csspart dialog-heading
 * @csspart dialog-body
 * @cssprop --dialog-width
 */
export class Dialog extends InnerElement {
  static override styles = [baseStyles, buttonStyles, dialogStyles];

  @property() heading = '';
  @property({ type: Boolean }) closable = false;
  @property({ type: Boolean, attribute: 'has-back' }) hasBack = false;

  @query('.panel') private panel?: HTMLElement;

  readonly #locale = new Locale(this, coreStrings);
  #opener: Element | null = null;
  #parent: ParentNode | null = null;
  /** Siblings can be replaced while a dialog is open, and the new ones are covered too. */
  readonly #siblings = new MutationObserver(() => cover(this.#parent));

  override connectedCallback(): void {
    super.connectedCallback();
    this.#opener = focusedElement();
    this.#parent = this.parentNode;
    if (this.#parent) this.#siblings.observe(this.#parent, { childList: true });
    cover(this.#parent);
    void this.updateComplete.then(() => {
      moveFocus(this.querySelector<HTMLElement>('[data-focus]') ?? this.panel);
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#siblings.disconnect();
    cover(this.#parent);
    if (this.#opener instanceof HTMLElement) moveFocus(this.#opener);
  }

  protected override render(): TemplateResult {
    return html`<div
      class="panel"
      part="dialog"
      role="dialog"
      aria-labelledby="heading"
      tabindex="-1"
      @keydown=${this.#onKey}
    >
      <h2 id="heading" part="dialog-heading">${this.heading}</h2>
      ${this.hasBack ? this.#cornerButton('back') : nothing}
      ${this.closable ? this.#cornerButton('close') : nothing}
      <div class="body" part="dialog-body"><slot></slot></div>
    </div>`;
  }

  #cornerButton(action: 'back' | 'close'): TemplateResult {
    return html`<button
      class="button round ${action}"
      part="button"
      aria-label=${this.#locale.t[action]}
      @click=${() => fire(this, action)}
    >
      ${icon(ICONS[action])}
    </button>`;
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !this.closable) return;
    event.stopPropagation();
    fire(this, 'close');
  }
}

/** Makes all but the last dialog inert. The connection's notice stays in reach, above it. */
function cover(parent: ParentNode | null): void {
  const children = [...(parent?.children ?? [])];
  const top = children.findLast((child) => child instanceof Dialog);
  for (const child of children) {
    const isCovered = top !== undefined && child !== top && child.localName !== 'vira-connection';
    child.toggleAttribute('inert', isCovered);
  }
}

define('vira-dialog', Dialog);
