import { html, nothing, type TemplateResult } from 'lit';
import type { PixSummary } from '../../../party/payments/protocol.ts';
import type { Pack } from '../../../party/payments/rules/purchases.ts';
import type { Locale } from '../../core/locale.ts';
import { coin } from '../coin.ts';
import { hoard } from './hoard.ts';
import { reais, type Strings } from './strings.ts';

/** The shelf. A bonus is measured against the pack that gives the least for each real. */
export function renderPacks(
  locale: Locale<Strings>,
  packs: Pack[],
  isBusy: boolean,
  pick: (pack: Pack) => void,
): TemplateResult {
  const { t } = locale;
  if (packs.length === 0) return html`<p class="card centred">${t.noPacks}</p>`;
  const leastRate = Math.min(...packs.map(({ vira, centavos }) => vira / centavos));
  const tile = (pack: Pack): TemplateResult => {
    const [vira, price] = [locale.number(pack.vira), reais(locale, pack.centavos)];
    const bonus = Math.floor((pack.vira / pack.centavos / leastRate - 1) * 100);
    const smaller = packs.filter((other) => other.vira < pack.vira).length;
    return html`<li>
      <button class="pack" ?disabled=${isBusy} @click=${() => pick(pack)}>
        ${hoard(smaller / Math.max(1, packs.length - 1))}
        <span class="price">${coin}${vira}</span>
        <span class="tag">${price}</span>
        ${bonus > 0 ? html`<span class="bonus">${t.bonus(bonus)}</span>` : nothing}
      </button>
    </li>`;
  };
  return html`<p class="centred">${t.choose}</p>
    <ul class="packs">
      ${packs.map(tile)}
    </ul>`;
}

export function renderLimit(
  locale: Locale<Strings>,
  { spent, limit }: PixSummary,
  edit: () => void,
): TemplateResult {
  const t = locale.t.limit;
  const used = reais(locale, spent);
  return html`<div class="row">
    <div class="grow">
      <h3>${t.title}</h3>
      <small>${limit === null ? t.spent(used) : t.spentOf(used, reais(locale, limit))}</small>
    </div>
    <button class="button small" part="button" @click=${edit}>
      ${limit === null ? t.set : t.change}
    </button>
  </div>`;
}

/** What is being bought, above each later step. */
export const renderChoice = (locale: Locale<Strings>, { vira, centavos }: Pack): TemplateResult =>
  html`<p class="choice">
    <span class="price">${coin}${locale.number(vira)}</span><span>${reais(locale, centavos)}</span>
  </p>`;
