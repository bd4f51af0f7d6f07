import { css } from 'lit';

export const walletStyles = css`
  .balance {
    padding: 16px 12px;
    border: 2px solid #f0a81c;
    border-radius: 18px;
    background: radial-gradient(70% 130% at 50% 0, var(--_shade-4), var(--_shade-1));
    color: #fff;
    text-align: center;
  }
  .balance .price {
    color: #ffe03d;
    font: 400 clamp(30px, 12cqw, 46px) / 1.1 var(--_font-display);
  }
  ul {
    grid-template-columns: repeat(auto-fit, minmax(88px, 1fr));
  }
  li {
    display: grid;
  }
  li .button {
    --lip: 4px;

    flex-direction: column;
    gap: 3px;
    padding: 10px 0 8px;
    border-radius: 14px;
    font-size: 15px;
  }
  li .button > svg {
    width: 30px;
    height: 30px;
    stroke-width: 2.2;
  }
  @container game (min-width: 440px) {
    ul {
      grid-template-columns: repeat(3, 1fr);
    }
  }
`;
