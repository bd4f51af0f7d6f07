import { css } from 'lit';

export const storeStyles = css`
  :host {
    position: absolute;
    inset: 0;
    background: radial-gradient(at 50% 20%, var(--_shade-4), var(--_shade-2) 85%);
  }
  /* The stall's awning, behind the currencies. */
  :host::after {
    content: '';
    position: absolute;
    inset: 0 0 auto;
    height: calc(var(--_top) + 16px);
    background: repeating-linear-gradient(90deg, #d6283f 0 40px, #fff0d4 0 80px);
    mask:
      linear-gradient(#000, #000) 0 0 / 100% calc(100% - 15px) no-repeat,
      radial-gradient(20px 16px at 50% 0, #000 96%, #0000) 0 100% / 40px 16px repeat-x;
    pointer-events: none;
  }
  .aisle {
    position: absolute;
    inset: var(--_top) 0 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
    align-content: start;
    padding: 24px max(12px, 50% - 540px) calc(var(--_bottom) + 24px);
    overflow: hidden auto;
    overscroll-behavior: contain;
    scrollbar-width: thin;
  }
  header {
    display: flex;
    gap: 8px;
    align-items: center;
  }
  h2 {
    flex: 1;
    color: #ffe45c;
    font: 400 30px/1 var(--_font-display);
    text-shadow: 0 3px 0 var(--_shade-1);
  }
  h3 {
    display: flex;
    gap: 10px;
    align-items: center;
    margin-bottom: 8px;
    font-size: 21px;
  }
  h3::before,
  h3::after {
    content: '';
    flex: 1;
    border-top: 2px solid color-mix(in srgb, var(--_shade-7) 55%, transparent);
  }
  .offers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    gap: 14px 28px;
  }
  .offers > button {
    position: relative;
    padding: 0;
    border-radius: 14px;
  }
  .offers .tag {
    position: absolute;
    right: 10px;
    bottom: -8px;
    background: #0f7a35;
    font: 400 14px/1.1 var(--_font-display);
  }

  @container game (min-width: 760px) {
    .aisle {
      --pile: 44px;

      grid-template-columns: 4fr 3fr;
      gap: 14px 28px;
    }
    .aisle > :not(#gems, #gold) {
      grid-column: 1 / -1;
    }
    .cost {
      flex-direction: column;
      min-height: 46px;
    }
    ul.gems {
      --columns: 4;
    }
    ul.items {
      --columns: 7;
    }
  }
`;
