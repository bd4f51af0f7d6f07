import { html, nothing, type TemplateResult } from 'lit';
import type { Payout } from '../../../party/fusion/rules/campaign/payout.ts';
import { times } from '../../../party/fusion/rules/goods.ts';
import type { Locale } from '../../core/locale.ts';
import { price } from '../goods/goods.ts';
import type { Strings } from './strings.ts';

/** Where each part of a payout came from, and what it comes to. */
export function receipt(payout: Payout, words: Locale<Strings>): TemplateResult {
  const { lines, goods, isReplay, isDoubled } = payout;
  const { t } = words;
  return html`<ul class="lines" aria-label=${t.rewards}>
      ${lines.map(
        (line) => html`<li><span>${t.lines[line.reason]}</span>${price(line.goods, words)}</li>`,
      )}
    </ul>
    ${isReplay ? html`<small class="centred">${t.replay}</small>` : nothing}
    <p class="total ${isDoubled ? 'doubled' : ''}" role="status">
      <span>${isDoubled ? t.doubled : t.total}</span
      >${price(times(goods, isDoubled ? 2 : 1), words)}
    </p>`;
}
