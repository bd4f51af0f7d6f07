import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { BracketView, Contender } from '../../../party/fusion/rules/bracket/view.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { Locale } from '../../core/locale.ts';
import { panelStyles } from '../panels.styles.ts';
import { gapOf, nameOf, tug, tugStyles } from './comparison.ts';
import { strings } from './strings.ts';

/** The player's score against the one to beat, beside the board. */
export class Versus extends InnerElement {
  static override styles = [
    baseStyles,
    panelStyles,
    tugStyles,
    css`
      .plaque {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 0.2em;
        padding: 0.65em 0.6em 0.35em;
      }
      .rival {
        display: flex;
        gap: 0.4em;
        align-items: baseline;
        justify-content: space-between;
      }
      .name {
        min-width: 0;
      }
      .rival b {
        color: #1458ad;
        font-size: 1.3em;
      }
      .tag.live {
        background: #c4122f;
      }
    `,
  ];

  @property({ type: Number }) score = 0;
  @property({ attribute: false }) bracket?: BracketView;
  @property({ type: Boolean }) offline = false;

  readonly #locale = new Locale(this, strings);

  protected override render(): TemplateResult {
    const { bracket, offline } = this;
    const { t } = this.#locale;
    const rival = bracket?.rival;
    const status = bracket?.kind === 'friend' ? rival?.status : undefined;
    const vacancy = bracket ? t.vacant[bracket.kind] : t.loading;
    return html`<section class="plaque" aria-label=${t.rival}>
      <span class="tag ${status === 'playing' && !offline ? 'live' : ''}">
        ${offline ? t.offline : status ? t.statuses[status] : t.rival}
      </span>
      ${rival ? this.#against(rival) : nothing}
      <p class="sentence">${rival ? gapOf(this.score, rival.score, this.#locale) : vacancy}</p>
    </section>`;
  }

  #against(rival: Contender): TemplateResult {
    return html`<p class="rival">
        <span class="name">${nameOf(rival, this.#locale.t)}</span>
        <b>${this.#locale.number(rival.score)}</b>
      </p>
      ${tug(this.score, rival.score)}`;
  }
}

define('fusion-versus', Versus);
