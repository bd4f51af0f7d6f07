import { css } from 'lit';

export const rowsStyles = css`
  bdi {
    min-width: 0;
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .points {
    position: relative;
    display: flex;
    gap: 3px;
    align-items: center;
  }
  .points svg {
    width: 1.15em;
  }
  .podium {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.15fr) minmax(0, 1fr);
    gap: 5px;
    align-items: end;
  }
  .podium li {
    --light: #fff2b0;
    --metal: #ffc928;
    --edge: #a8560f;
    --rise: 1.6em;

    grid-area: 1 / 2;
    font-size: clamp(13px, 2.4cqh, 19px);
  }
  .podium li:nth-child(2) {
    --light: #f6f9ff;
    --metal: #bcc9e6;
    --edge: #566699;
    --rise: 0.8em;

    grid-area: 1 / 1;
  }
  .podium li:nth-child(3) {
    --light: #ffe0c2;
    --metal: #eda468;
    --edge: #8f4418;
    --rise: 0.3em;

    grid-area: 1 / 3;
  }
  fusion-portrait {
    position: relative;
    width: 88%;
    margin: 0 auto -6%;
    color: var(--_shade-2);
  }
  .step {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    padding: 0.5em 4px calc(var(--rise) * var(--stature, 1));
    border: 2px solid var(--_ink);
    border-radius: 14px 14px 6px 6px;
    background: linear-gradient(var(--light), var(--metal) 60%);
    box-shadow:
      inset 0 4px 0 #fff9,
      inset 0 -4px 0 var(--edge);
    color: var(--_ink);
  }
  .step b {
    font-size: 1.7em;
    line-height: 1;
  }
  .step bdi {
    padding-inline: 4px;
    border-radius: 8px;
    font-size: 0.85em;
  }
  [aria-current='true'] .step bdi {
    background: #08683a;
    color: #fff;
  }
  [aria-current='true'] .step {
    outline: 3px solid #8df06a;
  }
  .list {
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .line {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0 8px;
    align-items: center;
    padding: 5px 10px 7px 6px;
    border: 2px solid var(--_ink);
    border-radius: 14px;
    background: linear-gradient(#fffaf0, var(--_paper));
    box-shadow: inset 0 -3px 0 #e0b078;
    color: var(--_ink);
    font-size: 17px;
  }
  .line > bdi {
    justify-self: start;
  }
  .line[aria-current='true'],
  .own {
    background: linear-gradient(#e4ffc4, #8fe25c);
    box-shadow: inset 0 -3px 0 #4cb82e;
  }
  .rank {
    min-width: 44px;
    padding: 4px 5px;
    border: 2px solid var(--_ink);
    border-radius: 10px;
    background: #fff;
    color: var(--_ink);
    box-shadow: inset 0 -3px 0 #0002;
    font-size: 16px;
    text-align: center;
  }
  .rank.gold {
    background: #ffc928;
  }
  .rank.silver {
    background: #cfdaf0;
  }
  .rank.bronze {
    background: #eda468;
  }
  .own {
    font-size: 19px;
  }
  .own .rank {
    grid-row: span 2;
    padding-block: 8px;
    font-size: 19px;
  }
  .who {
    display: flex;
    gap: 6px;
  }
  .own small {
    grid-area: 2 / 2 / 3 / 4;
    font: 700 13px/1.2 var(--_font-text);
  }
`;
