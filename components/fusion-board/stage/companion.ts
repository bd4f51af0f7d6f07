import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Companion } from '../../../party/fusion/rules/companion.ts';
import { creatureOf } from '../../../party/fusion/rules/dragon/creatures.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { Locale } from '../../core/locale.ts';
import { definitions, icon } from '../art/drawing.ts';
import { gemArt, gemGradients, HUES } from '../art/gems.ts';
import { panelStyles } from '../panels.styles.ts';
import { bonusStrings, describeBonus, titleOf } from './bonus-strings.ts';
import { companionStyles } from './companion.styles.ts';

/** The active dragon's plate: its name, its level and its charge. A tap explains its bonus. */
export class FusionCompanion extends InnerElement {
  static override styles = [baseStyles, panelStyles, companionStyles];

  @property({ attribute: false }) companion!: Companion;

  @state() private isOpen = false;

  readonly #locale = new Locale(this, bonusStrings);

  /** This runs in mid-cascade, where it changes no visible text and so lays nothing out. */
  protected override render(): TemplateResult {
    const { t } = this.#locale;
    const { creature: id, food, charge, capacity } = this.companion;
    const creature = creatureOf(id);
    const title = creature ? titleOf(creature, this.#locale) : '';
    const isFull = charge === capacity;
    const status = isFull ? t.ready : t.charge(charge, capacity);
    const { power, effect, charging, scoring } = describeBonus(this.companion, this.#locale);
    const fill = `scale: ${charge / capacity} 1; background-color: ${HUES[food].main}`;
    return html`${guard([], () => definitions(gemGradients))}
      <button
        aria-label="${title}. ${status}"
        aria-describedby="bonus"
        aria-expanded=${this.isOpen}
        @click=${this.#toggle}
        @blur=${this.#close}
        @keydown=${this.#onKey}
      >
        <span class="plate ${isFull ? 'full' : ''}">
          ${title} ${guard([food], () => icon(gemArt(food)))}
          <span class="bar"><i .style=${fill}></i></span>
        </span>
      </button>
      <div id="bonus" class="plaque" ?hidden=${!this.isOpen} @click=${this.#close}>
        <h3>${power}</h3>
        <p>${effect} ${charging}</p>
        <p>${scoring}</p>
        ${this.isOpen ? html`<p class="status">${status}</p>` : nothing}
      </div>`;
  }

  #toggle(event: Event): void {
    this.isOpen = !this.isOpen;
    // Safari gives a clicked button no focus, and it is the loss of focus that closes the note.
    if (event.currentTarget instanceof HTMLElement) event.currentTarget.focus();
  }

  #close(): void {
    this.isOpen = false;
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !this.isOpen) return;
    event.stopPropagation();
    this.#close();
  }
}

define('fusion-companion', FusionCompanion);
