import { css, html, type TemplateResult } from 'lit';
import { baseStyles } from './base.styles.ts';
import { define } from './define.ts';
import { icon, ICONS } from './icons.ts';
import { InnerElement } from './inner-element.ts';
import { Locale } from './locale.ts';
import { Sound } from './sound.ts';
import { coreStrings } from './strings.ts';
import { buttonStyles } from './theme.styles.ts';

/** Mutes every game on the page, and remembers it. */
export class MuteButton extends InnerElement {
  static override styles = [
    baseStyles,
    buttonStyles,
    css`
      :host {
        display: inline-flex;
      }
    `,
  ];

  readonly #sound = new Sound(this);
  readonly #locale = new Locale(this, coreStrings);

  protected override render(): TemplateResult {
    const { isMuted } = this.#sound;
    return html`<button
      class="button round"
      part="button"
      aria-label=${this.#locale.t.mute}
      aria-pressed=${isMuted}
      @click=${() => this.#sound.toggleMute()}
    >
      ${icon(isMuted ? ICONS.muted : ICONS.sound)}
    </button>`;
  }
}

define('vira-mute', MuteButton);
