import { html, type TemplateResult } from 'lit';
import { oddsOf, type Table } from '../../../party/boxes/rules/table.ts';
import { ofElement } from '../../../party/fusion/rules/hatch/egg.ts';
import { ELEMENTS } from '../../../party/fusion/rules/piece.ts';
import type { Locale } from '../../core/locale.ts';
import { nameOf } from '../goods/goods.ts';
import { pictureOf } from '../goods/pictures.ts';
import type { Strings } from './strings.ts';

function labelOf(asset: string, words: Locale<Strings>): string {
  const { t } = words;
  const [family, element, level] = asset.split('-');
  if (element !== '*') return nameOf(asset, words);
  if (level) return t.anyDragon(level);
  return family === 'legend' ? t.anyLegend : t.anyFragment;
}

/** A drop table as the player reads it. Three significant digits, so no chance is shown as 0%. */
export function oddsList(table: Table, words: Locale<Strings>): TemplateResult {
  const percent = new Intl.NumberFormat(words.language, {
    style: 'percent',
    maximumSignificantDigits: 3,
  });
  return html`<ul class="odds" aria-label=${words.t.odds}>
    ${oddsOf(table).map(
      ({ asset, amount, chance }, i) =>
        html`<li class="row">
          <span>${pictureOf(ofElement(asset, ELEMENTS[i % ELEMENTS.length] ?? 'fire'))}</span>
          <span class="grow">
            <b>${labelOf(asset, words)}${amount > 1 ? ` ×${amount}` : ''}</b>
            <span class="share"><i .style=${`scale: ${chance} 1`}></i></span>
          </span>
          <span class="figure percent">${percent.format(chance)}</span>
        </li>`,
    )}
  </ul>`;
}
