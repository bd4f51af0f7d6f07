import { css } from 'lit';

export const panelsStyles = css`
  .plaque {
    --_focus: var(--_ink);

    display: flex;
    flex-direction: column;
    gap: 8px;
    min-width: 0;
    padding: 22px 10px 10px;
  }
  .plaque > .tag {
    font-size: 17px;
  }
  .plaque .primary {
    font-size: 21px;
  }
  small {
    font: 600 12px/1.3 var(--_font-text);
  }
  .meter {
    position: relative;
    height: 22px;
    overflow: clip;
    border: 2px solid var(--_ink);
    border-radius: 11px;
    background: var(--_ink);
    color: #fff;
  }
  .meter i {
    display: block;
    height: 100%;
    border-radius: 9px;
    background: linear-gradient(#2fa83a, #12802c 45%);
    transition: width 300ms;
  }
  .meter b {
    position: absolute;
    inset: 0;
    font-size: 14px;
    line-height: 18px;
    text-align: center;
  }
  .aim {
    display: grid;
    grid-template-columns: clamp(56px, 21cqw, 84px) minmax(0, 1fr);
    gap: 5px 10px;
    align-items: center;
    text-align: center;
  }
  .aim .goods {
    font-size: 15px;
  }
  .prize {
    grid-row: span 3;
  }
  .prize.ready {
    filter: drop-shadow(0 0 8px #ffb020);
    animation: rock 700ms ease-in-out infinite alternate var(--_idle, running);
  }
  .row {
    gap: 8px;
    padding: 7px 8px 9px;
  }
  .row.own {
    background: #ffd21f66;
  }
  .row div.grow {
    display: grid;
    gap: 3px;
  }
  .fragment {
    flex: none;
    width: 48px;
    padding: 4px;
    border-radius: 12px;
    background: radial-gradient(var(--_shade-6), var(--_shade-3));
  }
  .give:enabled {
    --fill: #12802c;

    color: #fff;
  }
  .done {
    color: #0a5c1e;
  }
  .empty {
    margin-block: auto;
    padding: 10px;
  }
  .thanks {
    position: relative;
    font-size: 13px;
  }
  .thanks .amount {
    vertical-align: bottom;
  }
  .column {
    padding-inline: 8px;
    text-align: end;
  }
  .members ol {
    gap: 5px;
  }
  .members b {
    min-width: 28px;
    font-size: 19px;
    text-align: center;
  }
  .rank {
    flex: none;
    width: 28px;
    border-radius: 50%;
    background: var(--_shade-5);
    color: #fff;
    font-size: 14px;
    line-height: 28px;
    text-align: center;
  }
  .rank.giver {
    background: #ffc928;
    box-shadow: inset 0 0 0 2px #a8560f;
    color: var(--_ink);
  }
  .links {
    display: flex;
    justify-content: space-around;
    font: 14px var(--_font-text);
  }
  @keyframes rock {
    from {
      rotate: -4deg;
    }
    to {
      rotate: 4deg;
    }
  }
`;
