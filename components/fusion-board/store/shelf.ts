import { html, type TemplateResult } from 'lit';
import type { Product } from '../../../party/fusion/rules/store/product.ts';
import type { Me } from '../../../party/player/protocol.ts';
import type { Locale } from '../../core/locale.ts';
import type { Game } from '../game.ts';
import { countedName } from '../goods/goods.ts';
import { cost, inReais } from './cost.ts';
import { pile } from './pile.ts';
import type { StoreStrings } from './strings.ts';

export const SECTIONS = ['gems', 'gold', 'items'] as const;
export type Section = (typeof SECTIONS)[number];

function sectionOf({ goods }: Product): Section {
  const assets = Object.keys(goods).join();
  return assets === 'gems' || assets === 'gold' ? assets : 'items';
}

export const productsIn = (section: Section, me: Me): Product[] =>
  me.store.filter((product) => sectionOf(product) === section);

/** One section's products. A tap opens the checkout, and never buys. It needs `shelfStyles`. */
export function shelf(
  section: Section,
  game: Game,
  me: Me,
  words: Locale<StoreStrings>,
): TemplateResult {
  const tile = (product: Product, index: number): TemplateResult => {
    const { sku, goods } = product;
    const [[asset, amount] = ['', 0], ...others] = Object.entries(goods);
    const money = inReais(product, me, words);
    return html`<li>
      <button class="product" @click=${() => game.show(() => import('./checkout.ts'), { sku })}>
        <span class="window"
          >${pile(goods, section === 'items' ? others.length + 1 : index + 2)}</span
        >
        <b>${others.length > 0 ? words.t.bundle : words.number(amount)}</b>
        <span class="what"
          >${Object.keys(goods).length > 1 ? '' : countedName(asset, amount, words)}</span
        >
        <span class="cost">${cost(product, words)}<small ?hidden=${!money}>${money}</small></span>
      </button>
    </li>`;
  };
  return html`<ul class="products ${section}">
    ${productsIn(section, me).map(tile)}
  </ul>`;
}
