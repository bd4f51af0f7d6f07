import { css, html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Idea } from '../../../party/fusion/rules/stage.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { Locale } from '../../core/locale.ts';
import { panelStyles } from '../panels.styles.ts';
import { ideaStrings } from './idea-strings.ts';

/** One sentence on what is new in a stage. The first move, or a tap, ends it. */
export class FusionIdeaNote extends InnerElement {
  static override styles = [
    baseStyles,
    panelStyles,
    css`
      .plaque {
        /* On a short screen it lies over the boosters, and a tap on it must not spend one. */
        pointer-events: auto;
        padding: 0.6em 0.6em 0.4em;
        animation: appear 0.3s ease-out;
      }
      @keyframes appear {
        from {
          opacity: 0;
          scale: 0.85;
        }
      }
    `,
  ];

  @property() idea: Idea = 'score';

  readonly #locale = new Locale(this, ideaStrings);

  protected override render(): TemplateResult {
    const { t } = this.#locale;
    return html`<div
      class="plaque"
      role="note"
      aria-label=${t.heading}
      @click=${() => (this.hidden = true)}
    >
      <span class="tag" aria-hidden="true">${t.heading}</span>
      <p class="sentence">${t[this.idea]}</p>
    </div>`;
  }
}

define('fusion-idea-note', FusionIdeaNote);
