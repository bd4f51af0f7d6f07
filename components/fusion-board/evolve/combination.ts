import { html, type TemplateResult } from 'lit';
import type { Means, Recipe } from '../../../party/fusion/rules/dragon/evolution.ts';
import { nameOf } from '../goods/goods.ts';
import { pictureOf } from '../goods/pictures.ts';
import type { EvolveWords } from './strings.ts';

/** A gauge for each material: how much is held of how much it takes. */
export const combination = (
  { materials }: Recipe,
  { held }: Means,
  words: EvolveWords,
): TemplateResult[] =>
  Object.entries(materials).map(([asset, amount]) => {
    const share = Math.min(1, held(asset) / amount);
    return html`<div
      class="material ${share === 1 ? 'met' : ''}"
      role="meter"
      aria-label=${nameOf(asset, words)}
      aria-valuenow=${Math.min(amount, held(asset))}
      aria-valuemax=${amount}
    >
      <span class="socket">${pictureOf(asset)}</span>
      <span class="gauge">
        <i .style=${`scale:${share} 1`}></i>
        <b>${`${words.number(held(asset))}/${words.number(amount)}`}</b>
      </span>
    </div>`;
  });
