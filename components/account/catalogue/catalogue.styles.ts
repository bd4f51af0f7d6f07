import { css } from 'lit';

/** For an item, wherever it is shown. */
export const rewardStyles = css`
  .reward {
    grid-template-columns: auto minmax(0, 1fr);
    gap: 8px 10px;
    align-items: center;
  }
  .reward > :nth-child(n + 3) {
    grid-column: 1 / -1;
  }
  .picture {
    width: 64px;
    border-radius: 14px;
    background: radial-gradient(var(--_shade-5), var(--_shade-2) 80%);
  }
  .reward h3 {
    font-size: 17px;
  }
  .tag {
    display: inline-block;
    margin-top: 3px;
    padding: 1px 8px;
    border-radius: 9px;
    background: #ffe9a8;
    color: #4a2a00;
    font-size: 12px;
    font-weight: 700;
  }
  .tag.delivered {
    background: #b6f5c8;
    color: #05401f;
  }
  .tag.refused,
  .tag.scarce {
    background: #ffd0da;
    color: #6e0a2a;
  }
  code {
    padding: 10px;
    border: 2px dashed #f0a81c;
    border-radius: 12px;
    background: var(--_shade-1);
    color: #ffe03d;
    font:
      700 17px/1.3 ui-monospace,
      monospace;
    text-align: center;
    overflow-wrap: anywhere;
    user-select: all;
    -webkit-user-select: all;
  }
`;

export const catalogueStyles = css`
  .tabs {
    display: flex;
    padding: 3px;
    border-radius: 15px;
    background: var(--tint);
  }
  .tabs button {
    flex: auto;
    min-height: 44px;
    border-radius: 12px;
    font: 400 17px/1 var(--_font-display);
  }
  .tabs [aria-pressed='true'] {
    background: var(--_secondary);
    box-shadow: inset 0 -4px 0 #0003;
    color: var(--_secondary-text);
  }
  .purse {
    display: grid;
    gap: 6px;
    padding: 10px 12px;
    border: 2px solid #f0a81c;
    border-radius: 16px;
    background: var(--_shade-2);
    color: #fff;
  }
  .purse p,
  .deal {
    display: flex;
    gap: 10px;
    align-items: center;
    justify-content: space-between;
  }
  .purse p {
    font-size: 17px;
  }
  .purse .price {
    color: #ffe03d;
    font-size: 26px;
  }
  .goal {
    display: grid;
    flex: 0 1 130px;
    gap: 2px;
    text-align: end;
  }
  .track {
    height: 10px;
    overflow: hidden;
    border-radius: 5px;
    background: var(--_shade-1);
  }
  .track > * {
    height: 100%;
    background: #ffc61f;
    transform-origin: left;
  }
  .confirmation {
    justify-items: center;
    padding: 16px 12px;
    overflow-wrap: anywhere;
  }
  .confirmation .picture {
    width: 112px;
    border-radius: 24px;
  }
  .confirmation .price {
    font-size: 32px;
  }
`;
