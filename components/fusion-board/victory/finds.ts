import { html, nothing, type TemplateResult } from 'lit';
import { isRandom, type Goods } from '../../../party/fusion/rules/goods.ts';
import type { Locale } from '../../core/locale.ts';
import { price } from '../goods/goods.ts';
import type { Strings } from './strings.ts';

/** The eggs and fragments that a victory found. They stand apart, since doubling leaves them be. */
export function finds(
  goods: Goods,
  words: Locale<Strings>,
  toHatchery: () => void,
): TemplateResult | typeof nothing {
  const { t } = words;
  const assets = Object.keys(goods);
  if (assets.length === 0) return nothing;
  return html`<div class="finds">
    <p class="found"><span class="visually-hidden">${t.found}</span>${price(goods, words)}</p>
    <small>${t.notDoubled}</small>
    ${
      assets.some(isRandom)
        ? html`<button class="button small" part="button" @click=${toHatchery}>${t.hatch}</button>`
        : nothing
    }
  </div>`;
}
