import { html, nothing, type TemplateResult } from 'lit';
import type { Receipt } from '../../../party/payments/rules/purchases.ts';
import { icon } from '../../core/icons.ts';
import type { Locale } from '../../core/locale.ts';
import { coin } from '../coin.ts';
import { hoard } from './hoard.ts';
import { reais, type Strings } from './strings.ts';

const CLOCK = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM12 8v4l3 2';
const WARNING = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM12 8v4M12 16h0';
const FLYING_COINS = 6;

export function renderReceipt(
  locale: Locale<Strings>,
  receipt: Receipt,
  balance: number,
): TemplateResult {
  const { t } = locale;
  return html`<div class="outcome" role="status">
    <div class="prize">
      <span class="burst" aria-hidden="true"
        >${Array.from({ length: FLYING_COINS }, () => coin)}</span
      >
      ${hoard(1)}
      <p class="price">${coin}+${locale.number(receipt.vira)}</p>
    </div>
    <h3>${t.paid}</h3>
    <p>${receipt.isTest ? t.paidTest : t.paidPrice(reais(locale, receipt.centavos))}</p>
    <p class="price">${t.balance} ${coin}<span class="figure">${locale.number(balance)}</span></p>
  </div>`;
}

export function renderEnding(
  { t }: Locale<Strings>,
  status: keyof Strings['endings'],
  orderId: string,
): TemplateResult {
  const [title, advice] = t.endings[status];
  const isNumbered = status === 'mismatched' || status === 'expired';
  return html`<div class="outcome" role="status">
    <span class="badge">${icon(status === 'expired' ? CLOCK : WARNING)}</span>
    <h3>${title}</h3>
    <p>${advice}</p>
    ${isNumbered ? html`<small class="selectable">${t.orderNumber} ${orderId}</small>` : nothing}
  </div>`;
}
