import { css } from 'lit';
import { goodsStyles } from '../goods/goods.ts';
import { pileStyles } from './pile.ts';

export const shelfStyles = [
  goodsStyles,
  pileStyles,
  css`
    ul.products {
      --glow: #49b8f5, #2456c4;

      display: grid;
      grid-template-columns: repeat(var(--columns, 3), minmax(0, 1fr));
      gap: 12px 10px;
    }
    ul.gems {
      --glow: var(--_shade-7), var(--_shade-4);
      --columns: 2;
    }
    ul.gold {
      --glow: #f2703a, #a82a3a;
    }
    .product {
      display: grid;
      grid-template: auto auto 1fr auto / minmax(0, 1fr);
      width: 100%;
      height: 100%;
      padding: 4px;
      border: 2px solid var(--_ink);
      border-radius: 16px;
      background: linear-gradient(#fffaf0, var(--_paper));
      box-shadow:
        0 3px 0 #a8560f,
        0 5px 0 var(--_shade-1);
      color: var(--_ink);
      font: 400 14px/1.1 var(--_font-display);
      text-align: center;
    }
    .product:active {
      translate: 0 3px;
      box-shadow: none;
    }
    .window {
      display: grid;
      place-content: center;
      overflow: hidden;
      padding-block: 2px;
      border-radius: 11px;
      background: radial-gradient(var(--glow));
      font-size: var(--pile, 36px);
    }
    .product b {
      margin-top: 3px;
      font-size: 22px;
    }
    .what {
      margin-bottom: 4px;
      overflow-wrap: anywhere;
    }
    .cost {
      display: flex;
      flex-wrap: wrap;
      gap: 0 7px;
      align-items: center;
      justify-content: center;
      min-height: 32px;
      padding: 2px 2px 4px;
      border-radius: 11px;
      background: #0f7a35;
      box-shadow: inset 0 -3px 0 #0004;
      color: #fff;
      font-size: 18px;
    }
    .cost small {
      font: 700 12px var(--_font-text);
    }
    @media (hover: hover) {
      .product:hover .window {
        filter: brightness(1.15);
      }
    }
  `,
];
