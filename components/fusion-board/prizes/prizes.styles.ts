import { css } from 'lit';

export const prizesStyles = css`
  .gold {
    --light: #fff2b0;
    --metal: #ffc928;
    --edge: #a8560f;
  }
  .silver {
    --light: #f6f9ff;
    --metal: #bcc9e6;
    --edge: #566699;
  }
  .bronze {
    --light: #ffe0c2;
    --metal: #eda468;
    --edge: #8f4418;
  }
  li[aria-current] {
    position: relative;
    border: 2px solid var(--edge);
    border-radius: 16px;
    background: linear-gradient(var(--light), var(--metal));
    box-shadow: 0 4px 0 var(--edge);
    color: var(--_ink);
  }
  li[aria-current='true'] {
    box-shadow:
      0 0 0 4px var(--_shade-5),
      0 0 14px 5px var(--_shade-7);
  }
  .tag {
    font: 400 14px/1.1 var(--_font-display);
  }
  .tiers {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    margin-block: 4px 8px;
  }
  .tiers > li {
    display: grid;
    gap: 3px;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    justify-items: center;
    padding: 8px 3px 18px;
  }
  .tiers .trophy {
    width: 72%;
    max-width: 110px;
  }
  .places {
    padding: 2px 7px;
    border-radius: 10px;
    background: var(--_ink);
    color: #fff;
    font: 400 clamp(12px, 4cqw, 18px) / 1.2 var(--_font-display);
    white-space: nowrap;
  }
  .tiers small {
    min-height: 18px;
    font-weight: 700;
  }
  .tiers ul.goods {
    display: grid;
    grid-template-columns: minmax(0, 150px);
    width: 100%;
    font-size: clamp(13px, 4.3cqw, 22px);
  }
  .tiers .goods > li {
    padding-inline: 0.2em 0;
    background: #fff9;
  }
  .tiers .tag {
    position: absolute;
    bottom: -12px;
  }
  .brackets {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr));
    gap: 14px;
  }
  .brackets > li {
    padding: 4px 6px 8px;
  }
  .brackets h3 {
    display: flex;
    gap: 6px;
    align-items: center;
    margin-bottom: 12px;
    white-space: nowrap;
  }
  .brackets .trophy {
    flex: none;
    width: 26px;
  }
  footer {
    display: grid;
    gap: 4px;
    width: min(100%, 440px);
    margin-inline: auto;
  }
  fusion-countdown {
    font-weight: 700;
  }
`;
