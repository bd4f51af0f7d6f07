import { css, html, type TemplateResult } from 'lit';
import type { Goods } from '../../../party/fusion/rules/goods.ts';
import { pictureOf } from '../goods/pictures.ts';

/** For each size of pile, from back to front: across and down in percent, size, and turn. */
const PILES = [
  [[0, 0, 1.35, 0]],
  [
    [-38, -8, 1, -14],
    [26, 12, 1.2, 8],
  ],
  [
    [-52, 2, 0.9, -18],
    [52, 2, 0.9, 18],
    [0, 8, 1.25, 0],
  ],
  [
    [0, -34, 0.95, 0],
    [-58, 4, 0.9, -20],
    [58, 4, 0.9, 20],
    [0, 26, 1.1, 0],
  ],
  [
    [-30, -32, 0.85, -10],
    [32, -34, 0.85, 12],
    [-66, 22, 0.85, -22],
    [66, 22, 0.85, 22],
    [0, 20, 1.2, 0],
  ],
];

/** Goods heaped up in a glow, the first of them in front. `size` is from 1 to 5 pictures. */
export function pile(goods: Goods, size: number): TemplateResult {
  const assets = Object.keys(goods);
  const places = PILES[Math.min(size, PILES.length) - 1] ?? [];
  return html`<span class="pile" aria-hidden="true">
    ${places.map(
      ([x, y, scale, turn], i) =>
        html`<i .style=${`translate:${x}% ${y}%;scale:${scale};rotate:${turn}deg`}>
          ${pictureOf(assets[(places.length - 1 - i) % assets.length] ?? 'gold')}
        </i>`,
    )}
  </span>`;
}

/** A pile scales with its `font-size`. */
export const pileStyles = css`
  .pile {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.3em;
    height: 1.8em;
    background: radial-gradient(closest-side, #fff9, #fff0);
  }
  .pile > i {
    grid-area: 1 / 1;
  }
  .pile > i > * {
    display: block;
    width: 1em;
    height: 1em;
  }
`;
