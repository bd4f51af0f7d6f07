import { html, nothing, type TemplateResult } from 'lit';
import { bonusOf } from '../../../party/fusion/rules/companion.ts';
import { describeBonus } from '../stage/bonus-strings.ts';
import type { EvolveWords } from './strings.ts';
import type { Subject } from './subject.ts';

const MEASURES = ['reach', 'capacity', 'percent'] as const;

/** What the dragon's bonus is, and what it becomes. */
export function perks({ face, from, into }: Subject, words: EvolveWords): TemplateResult {
  const { t } = words;
  const before = from && into && bonusOf(from);
  const after = bonusOf(into ?? face);
  const cells = MEASURES.map((measure) => {
    const show = (value: number): string => (measure === 'percent' ? `+${value}%` : `${value}`);
    const was = before && before[measure] !== after[measure] && show(before[measure]);
    return html`<div>
      <dt>${t[measure]}</dt>
      <dd>${was ? html`${was} → <b>${show(after[measure])}</b>` : show(after[measure])}</dd>
    </div>`;
  });
  return html`<h3 class="tag">${t.bonus}: ${describeBonus(after, words).power}</h3>
    <dl class="perks">${cells}</dl>
    ${after.startsFull ? html`<p class="sentence">${t.startsFull}</p>` : nothing}`;
}
