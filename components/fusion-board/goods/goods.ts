import { css, html, type TemplateResult } from 'lit';
import { creatureOf } from '../../../party/fusion/rules/dragon/creatures.ts';
import type { Goods } from '../../../party/fusion/rules/goods.ts';
import { goodsNames } from '../../account/goods/names.ts';
import type { Wording } from '../../core/locale.ts';
import { pictureOf } from './pictures.ts';
import { countedNames } from './strings.ts';

/** Any `Locale`. */
interface Words extends Wording {
  number(value: number): string;
}

/** An item of a partner's own goes by its id. */
export const nameOf = (asset: string, words: Wording): string =>
  words.of(goodsNames)[asset] ?? creatureOf(asset)?.name ?? asset;

/** The name as it reads after that amount. */
export const countedName = (asset: string, amount: number, words: Wording): string =>
  words.of(countedNames)[amount === 1 ? 'one' : 'many'][asset] ?? nameOf(asset, words);

/** A picture and an amount for each of the goods. They scale with `font-size`. */
export const goodsChips = (goods: Goods, words: Words): TemplateResult =>
  html`<ul class="goods">
    ${Object.entries(goods).map(
      ([asset, amount]) => html`<li data-asset=${asset}>${price({ [asset]: amount }, words)}</li>`,
    )}
  </ul>`;

/** The same in a line of text or a button. */
export const price = (goods: Goods, words: Words): TemplateResult =>
  html`${Object.entries(goods).map(
    ([asset, amount]) =>
      html`<span class="amount" title=${nameOf(asset, words)}>
        ${pictureOf(asset)}${words.number(amount)}
        <span class="visually-hidden">${countedName(asset, amount, words)}</span>
      </span>`,
  )}`;

export const goodsStyles = css`
  .amount {
    position: relative;
    display: inline-flex;
    gap: 0.2em;
    align-items: center;
    font-family: var(--_font-display);
    font-weight: 400;
    white-space: nowrap;
  }
  .amount > svg {
    flex: none;
    width: 1.25em;
    height: 1.25em;
  }
  ul.goods {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
    justify-content: center;
    font-size: 1.15em;
    list-style: none;
  }
  .goods > li {
    display: flex;
    padding: 0.15em 0.55em 0.15em 0.3em;
    border-radius: 1em;
    background: color-mix(in srgb, currentColor 11%, transparent);
  }
  .goods svg {
    width: 1.5em;
    height: 1.5em;
  }
`;
