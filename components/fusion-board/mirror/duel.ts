import { html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Contender } from '../../../party/fusion/rules/bracket/view.ts';
import { baseStyles } from '../../core/base.styles.ts';
import { define } from '../../core/define.ts';
import { InnerElement } from '../../core/inner-element.ts';
import { Locale } from '../../core/locale.ts';
import '../dragon/dragon.ts';
import { panelStyles } from '../panels.styles.ts';
import { gapOf, nameOf, tug, tugStyles } from './comparison.ts';
import { duelStyles } from './duel.styles.ts';
import { strings } from './strings.ts';

/** You and your rival, face to face, with both scores. It scales with `font-size`. */
export class Duel extends InnerElement {
  static override styles = [baseStyles, panelStyles, tugStyles, duelStyles];

  /** Absent until the player has played. */
  @property({ attribute: false }) score?: number;
  @property({ attribute: false }) rival?: Contender | null;
  /** What to say while there is nobody to compare with. */
  @property() vacancy = '';

  readonly #locale = new Locale(this, strings);

  protected override render(): TemplateResult {
    const { score, rival } = this;
    const words = this.#locale;
    const { t } = words;
    const theirs = rival?.status === 'waiting' ? undefined : rival?.score;
    const lead = score === undefined || theirs === undefined ? undefined : score - theirs;
    const figure = (points?: number): string => (points === undefined ? '–' : words.number(points));
    const notes = [
      rival ? '' : this.vacancy,
      rival && rival.status !== 'finished' ? t.statuses[rival.status] : '',
      lead === undefined ? '' : gapOf(lead, 0, words),
    ].filter(Boolean);
    return html`<div class="ring" aria-hidden="true">
        <fusion-dragon element="fire" .mood=${lead && lead > 0 ? 'happy' : 'calm'}></fusion-dragon>
        <b>VS</b>
        <fusion-dragon
          element="water"
          .mood=${lead && lead < 0 ? 'happy' : 'calm'}
          .silhouette=${!rival}
        ></fusion-dragon>
      </div>
      <div class="scores">
        <p class="you"><span class="name">${t.you}</span> <b>${figure(score)}</b></p>
        <p class="rival">
          <span class="name">${rival ? nameOf(rival, t) : t.rival}</span> <b>${figure(theirs)}</b>
        </p>
        ${tug(score ?? 0, theirs ?? 0)}
        <p class="sentence">${notes.join(' · ')}</p>
      </div>`;
  }
}

define('fusion-duel', Duel);
