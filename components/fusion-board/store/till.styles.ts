import { css } from 'lit';
import { goodsStyles } from '../goods/goods.ts';
import { pileStyles } from './pile.ts';

export const tillStyles = [
  goodsStyles,
  pileStyles,
  css`
    .choices {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 8px;
    }
    .choices .button {
      padding-inline: 0.2em;
      font-size: clamp(16px, 5.2cqw, 20px);
    }
    .buy {
      --fill: #0f7a35;

      color: #fff;
    }
    .balance,
    .terms {
      display: flex;
      flex-wrap: wrap;
      gap: 0 0.4em;
      align-items: center;
      justify-content: center;
    }
    .terms > .amount {
      font-size: 26px;
      line-height: 1.1;
    }
    .display {
      display: grid;
      place-content: center;
      overflow: hidden;
      padding: 10px;
      border-radius: 16px;
      background:
        repeating-conic-gradient(#fff2 0 15deg, #fff0 0 30deg),
        radial-gradient(var(--_shade-7), var(--_shade-4));
      font-size: min(72px, 11cqh);
    }
    .paid .pile {
      animation: bought 500ms cubic-bezier(0.3, 2.2, 0.6, 1);
    }
    @keyframes bought {
      from {
        scale: 0.4;
      }
    }
  `,
];
