import { css } from 'lit';

export const cardStyles = css`
  :host {
    gap: 10px;
    font: 400 16px/1.15 var(--_font-display);
  }
  .marks {
    display: flex;
    gap: 10px;
    align-items: end;
    justify-content: center;
    text-align: center;
  }
  .marks .icon {
    width: 54px;
    margin-inline: auto;
    rotate: -12deg;
  }
  .marks li:nth-child(2) .icon {
    width: 68px;
    margin-bottom: 4px;
    rotate: none;
  }
  .marks li:last-child .icon {
    rotate: 12deg;
  }
  .brief {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 84px;
    gap: 8px;
    margin-top: 10px;
  }
  .well {
    position: relative;
    display: grid;
    gap: 2px;
    place-content: center;
    padding: 16px 8px 8px;
    border-radius: 16px;
    background: var(--tint);
    box-shadow: inset 0 3px 0 #0002;
  }
  .well .tag {
    position: absolute;
    top: -11px;
    left: 50%;
    font-size: 14px;
    translate: -50%;
  }
  .goals {
    flex-wrap: wrap;
    font-size: 20px;
  }
  .moves {
    font-size: 38px;
  }
  .foe,
  .friend,
  .locks li {
    display: grid;
    gap: 10px;
    align-items: center;
    padding: 8px 12px;
    border: 2px solid var(--_shade-1);
    border-radius: 16px;
    background: linear-gradient(var(--_shade-4), var(--_shade-2));
    color: #fff;
  }
  .foe {
    grid-template-columns: 36% 1fr;
    background: radial-gradient(circle at 20% 50%, #a8285a, var(--_shade-2) 55%);
  }
  .foe > div {
    display: grid;
    gap: 5px;
  }
  .health {
    padding: 3px;
    border: 2px solid #fff;
    border-radius: 1em;
    background: #c8182c;
    box-shadow: inset 0 -4px 0 #0003;
    text-align: center;
  }
  .weakness {
    display: flex;
    flex-wrap: wrap;
    gap: 0 4px;
    align-items: center;
  }
  .weakness .icon {
    width: 26px;
  }
  .friend {
    grid-template-columns: 64px 1fr;
    gap: 8px;
    padding: 6px 10px 6px 6px;
  }
  .friend h3 {
    color: #ffe07a;
    font: inherit;
  }
  .friend p,
  .attack,
  .locks p {
    font: 600 13px/1.25 var(--_font-text);
  }
  .locks li {
    grid-template-columns: 40px 1fr;
  }
  .locks p {
    font-size: 15px;
  }
  .meter {
    height: 14px;
    margin-block: 5px 2px;
    border: 2px solid var(--_shade-7);
    border-radius: 7px;
    background: linear-gradient(90deg, #ffd21f calc(100% * var(--share)), var(--_shade-1) 0);
  }
  .kit {
    display: flex;
    gap: 0;
    justify-content: space-evenly;
    font-size: 13px;
  }
  .kit li {
    position: relative;
    display: grid;
    gap: 3px;
    justify-items: center;
  }
  .medal {
    width: 50px;
    padding: 5px;
    border: 3px solid #f5ad28;
    border-radius: 50%;
    background: #fffaf0;
    color: var(--_ink);
    box-shadow: 0 0 0 1.5px var(--_ink);
  }
  .medal svg {
    width: 34px;
    height: 34px;
  }
  .kit b {
    position: absolute;
    top: 29px;
    left: calc(50% + 9px);
    min-width: 22px;
    padding: 1px 4px;
    border: 2px solid #fff;
    border-radius: 11px;
    background: #0f7a35;
    color: #fff;
    text-align: center;
  }
  .warning {
    font-weight: 700;
  }
  .button.primary {
    /* A boss's card scrolls in a short container. */
    position: sticky;
    bottom: -8px;
    min-height: 56px;
  }
  .button .amount {
    padding: 2px 10px 2px 4px;
    border-radius: 1em;
    background: #fff8;
    font-size: 20px;
  }
`;
