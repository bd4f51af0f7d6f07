import { css, html, nothing, type TemplateResult } from 'lit';
import { HONOURS, type Prize } from '../../../party/seasons/rules/brackets.ts';
import type { Locale } from '../../core/locale.ts';
import { countedName } from '../goods/goods.ts';
import { pictureOf } from '../goods/pictures.ts';
import type { prizeStrings } from './strings.ts';

/** Each item of a prize, large and by name. */
export const haul = (prize: Prize, locale: Locale<typeof prizeStrings.en>): TemplateResult =>
  html`<ul class="haul">
    ${Object.entries(prize).map(
      ([asset, amount]) =>
        html`<li>
          ${pictureOf(asset)}<b>${locale.number(amount)}</b>
          <small>${countedName(asset, amount, locale)}</small>
          ${HONOURS.some((it) => it === asset) ? html`<em>${locale.t.exclusive}</em>` : nothing}
        </li>`,
    )}
  </ul>`;

export const haulStyles = css`
  .haul {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 2px;
    text-align: center;
  }
  .haul li {
    position: relative;
    display: grid;
    align-content: start;
    justify-items: center;
  }
  .haul li > svg {
    width: var(--picture, 34px);
  }
  .haul b {
    font: 400 clamp(15px, 4.8cqw, 20px) / 1.15 var(--_font-display);
  }
  .haul small {
    font-size: 11px;
    font-weight: 700;
    line-height: 1.05;
  }
  .haul em {
    position: absolute;
    top: -15px;
    padding: 1px 6px 2px;
    border-radius: 8px;
    background: #b3134e;
    color: #fff;
    font: 400 11px/1.1 var(--_font-display);
  }
`;
