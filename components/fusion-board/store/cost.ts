import { html, type TemplateResult } from 'lit';
import type { Product } from '../../../party/fusion/rules/store/product.ts';
import type { Me } from '../../../party/player/protocol.ts';
import { coin } from '../../account/coin.ts';
import { reais } from '../../account/pix/strings.ts';
import type { Locale } from '../../core/locale.ts';
import { price as goodsPrice } from '../goods/goods.ts';

type Cost = Pick<Product, 'currency' | 'price'>;

/** An amount of $VIRA or of gems. It needs `goodsStyles`. */
export const cost = ({ currency, price }: Cost, words: Locale<unknown>): TemplateResult =>
  currency === 'vira'
    ? html`<span class="amount">${coin}${words.number(price)}</span>`
    : goodsPrice({ gems: price }, words);

/** A price in $VIRA as money, at the dearest Pix pack's rate, so that it is never understated. */
export function inReais({ currency, price }: Cost, { pix }: Me, words: Locale<unknown>): string {
  if (currency !== 'vira' || pix.packs.length === 0) return '';
  const centavos = Math.max(...pix.packs.map((pack) => (price * pack.centavos) / pack.vira));
  return `≈ ${reais(words, Math.ceil(centavos))}`;
}
