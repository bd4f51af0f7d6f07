import { css } from 'lit';

export const passCardStyles = css`
  .pass {
    --_focus: #fff;

    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0 8px;
    align-items: center;
    padding: 8px 8px 11px;
    border: 2.5px solid var(--_ink);
    border-radius: 16px;
    background:
      linear-gradient(90deg, #0000, var(--_shade-4) 60%),
      repeating-conic-gradient(at 30px 30px, #fff3 0 15deg, #0000 0 30deg), var(--_shade-5);
    color: #fff;
  }
  .medal {
    display: grid;
    grid-row: span 2;
    place-content: center;
    width: 46px;
    height: 48px;
    border: 2.5px solid #5c2c00;
    border-radius: 10px 10px 50% 50%;
    background: linear-gradient(#fff08a, #ffc61f 45%, #f0a81c);
    color: #3d2200;
    font: 400 23px/0.95 var(--_font-display);
    text-align: center;
  }
  .pass .meter {
    grid-area: 2 / 2;
    align-self: start;
  }
  .next {
    grid-area: 1 / 3 / 3;
  }
  .next .amount {
    flex-direction: column;
    gap: 0;
    line-height: 1;
  }
  .next .amount > svg {
    width: 32px;
    height: 32px;
  }
  .vip {
    position: relative;
    display: flex;
    grid-column: 1 / -1;
    gap: 8px;
    align-items: center;
    min-height: 46px;
    margin-top: 10px;
    padding: 3px 8px;
    border: 2px solid #5c2c00;
    border-radius: 12px;
    background: linear-gradient(115deg, #ffc93d, #fff3b0 30%, #ffcf4d 50%, #f5a623);
    box-shadow: 0 3px 0 #8a440c;
    color: #3d2200;
    text-align: start;
  }
  .vip:active {
    translate: 0 3px;
    box-shadow: none;
  }
  .seal {
    padding: 3px 7px;
    border-radius: 8px;
    background: var(--_ink);
    color: #ffd970;
    font: 400 19px/1.1 var(--_font-display);
    rotate: -6deg;
  }
  .pitch {
    flex: 1;
    line-height: 1.1;
  }
  .pitch b {
    font: 400 17px/1.1 var(--_font-display);
  }
  .teaser {
    display: flex;
    padding-left: 6px;
  }
  .teaser > * {
    width: 30px;
    margin-left: -6px;
  }
  .waiting {
    position: absolute;
    top: -12px;
    right: -4px;
    padding: 0 7px;
    border: 2px solid #fff;
    border-radius: 11px;
    background: #d6182f;
    color: #fff;
    font: 400 12px/16px var(--_font-display);
  }
  @container (width < 270px) {
    .teaser {
      display: none;
    }
  }
  @container (width >= 600px) {
    .pass {
      grid-template: auto auto auto 1fr / minmax(0, 1fr) auto;
      padding: 18px 14px;
      background:
        linear-gradient(#0000, var(--_shade-4) 50%),
        repeating-conic-gradient(at 50% 64px, #fff3 0 15deg, #0000 0 30deg), var(--_shade-5);
    }
    .medal {
      grid-area: 1 / 1 / 2 / 3;
      justify-self: center;
      width: 88px;
      height: 94px;
      margin-bottom: 10px;
      font-size: 48px;
    }
    .pass .meter {
      grid-area: 3 / 1;
    }
    .next {
      grid-area: 2 / 2 / 4;
    }
    .vip {
      flex-direction: column;
      align-self: stretch;
      justify-content: space-evenly;
      margin-top: 18px;
      padding-block: 12px;
      text-align: center;
    }
    .seal {
      padding-inline: 14px;
      font-size: 32px;
    }
    .pitch {
      flex: none;
      order: 1;
    }
    .teaser > * {
      width: 58px;
    }
  }
`;
