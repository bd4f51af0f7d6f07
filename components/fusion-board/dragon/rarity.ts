import { css, html, type TemplateResult } from 'lit';
import { RARITIES, type Rarity } from '../../../party/fusion/rules/dragon/creatures.ts';
import type { Dictionary, Wording } from '../../core/locale.ts';

export const rarityNames: Dictionary<Record<Rarity, string>> = {
  key: 'fusion.rarities',
  'pt-BR': { common: 'Comum', rare: 'Raro', epic: 'Épico', legendary: 'Lenda' },
  en: { common: 'Common', rare: 'Rare', epic: 'Epic', legendary: 'Legend' },
};

/** One to four diamonds, so that a rarity can be told without its colour. */
export const rarityPips = (rarity: Rarity): TemplateResult =>
  html`<span class="pips" aria-hidden="true">
    ${RARITIES.slice(0, RARITIES.indexOf(rarity) + 1).map(() => html`<i></i>`)}
  </span>`;

export const rarityTag = (rarity: Rarity, words: Wording): TemplateResult =>
  html`<span class="rarity" data-rarity=${rarity}>
    ${rarityPips(rarity)}${words.of(rarityNames)[rarity]}
  </span>`;

/** `data-rarity` gives an element `--light`, `--main`, and `--deep`, on which white text reads. */
export const rarityStyles = css`
  [data-rarity='common'] {
    --light: #e6ffc4;
    --main: #6cc644;
    --deep: #1f6b2a;
  }
  [data-rarity='rare'] {
    --light: #d2f4ff;
    --main: #3da5f5;
    --deep: #144fa8;
  }
  [data-rarity='epic'] {
    --light: #f9d9ff;
    --main: #c265f2;
    --deep: #7420a8;
  }
  [data-rarity='legendary'] {
    --light: #fff3b0;
    --main: #ffb020;
    --deep: #9c4600;
  }
  .rarity {
    display: inline-flex;
    gap: 0.4em;
    align-items: center;
    padding: 0.2em 0.7em;
    border-radius: 1em;
    background: var(--deep);
    color: #fff;
    font-family: var(--_font-display);
    font-weight: 400;
  }
  .pips {
    display: inline-flex;
    gap: 0.22em;
  }
  .pips i {
    width: 0.42em;
    height: 0.42em;
    background: var(--light);
    rotate: 45deg;
  }
`;
