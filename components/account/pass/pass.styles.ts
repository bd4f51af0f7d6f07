import { css } from 'lit';
import { progressStyles } from '../../core/progress.styles.ts';

export const passStyles = css`
  :host {
    gap: 10px;
  }
  header {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 4px 10px;
    padding: 10px 12px 8px 10px;
    border: 2.5px solid #ffd970;
    border-radius: 16px;
    background:
      linear-gradient(90deg, #0000, var(--_brand-4, #4a1c9e) 45%),
      repeating-conic-gradient(at 38px 40px, #fff3 0 15deg, #0000 0 30deg), var(--_brand-5, #5a22b8);
    box-shadow: 0 3px #6b3800;
    color: #fff;
  }
  .medal {
    display: grid;
    grid-row: span 2;
    place-content: center;
    align-self: center;
    width: 56px;
    height: 60px;
    border: 2.5px solid #5c2c00;
    border-radius: 12px 12px 28px 28px;
    background: linear-gradient(#fff08a, #ffc61f 45%, #f0a81c);
    color: #3d2200;
    font: 400 29px/1 var(--_font-display);
    text-align: center;
  }
  .season {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    align-items: baseline;
    justify-content: space-between;
  }
  .meter {
    display: flex;
    gap: 8px;
    align-items: center;
    font: 400 14px var(--_font-display);
    white-space: nowrap;
  }
  ${progressStyles}
  progress {
    --filled: linear-gradient(#dcff8a, #8fd61c);

    flex: 1;
    min-width: 0;
    height: 16px;
    border: 2px solid var(--_shade-1);
    background: var(--_shade-2);
  }
  .today {
    grid-column: span 2;
  }

  .tracks {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    margin-right: -18px;
  }
  .legend,
  li {
    display: grid;
    grid-template-rows: 24px 114px 114px;
    gap: 12px;
  }
  .legend b {
    grid-row: 2;
    padding: 0 4px;
    border-radius: 3px 10px 10px 3px;
    background: var(--_shade-6);
    color: #fff;
    font: 400 14px/1.1 var(--_font-display);
    text-align: center;
    writing-mode: vertical-rl;
    rotate: 180deg;
  }
  .legend .paid {
    grid-row: 3;
    background: #ffd21f;
    color: #3d2200;
  }
  ol {
    position: relative;
    grid-auto-columns: 88px;
    grid-auto-flow: column;
    gap: 0;
    padding: 0 14px 10px 2px;
    overflow-x: auto;
    outline-offset: -3px;
    overscroll-behavior-x: contain;
    scrollbar-color: var(--_shade-7) #0000;
    scrollbar-width: thin;
  }
  li {
    grid-template-columns: minmax(0, 1fr);
    padding-inline: 4px;
  }
  .stop {
    --rail: #59618c;

    display: grid;
    place-items: center;
    margin-inline: -4px;
    background: linear-gradient(var(--rail) 0 0) 50% / 100% 6px no-repeat;
    color: #fff;
  }
  .stop b {
    width: 32px;
    border: 2px solid var(--_shade-1);
    border-radius: 12px;
    background: var(--rail);
    font: 400 15px/20px var(--_font-display);
    text-align: center;
  }
  .reached .stop {
    --rail: #8fd61c;

    color: var(--_shade-1);
  }
  .tile > svg {
    width: 58px;
    height: 58px;
  }
  .tile > .coin {
    padding: 7px;
  }
  .tile.paid {
    --ground: #5a22b8;
    --rim: #ffd970;
  }
  .tile.claimable {
    --rim: #b6f23a;

    box-shadow: 0 0 8px #b6f23a;
  }
  .tile.claimed {
    --ground: var(--_shade-3);
    --rim: #59618c;
  }
  .claimed > svg {
    opacity: 0.5;
  }
  .tag {
    position: absolute;
    top: -10px;
    padding: 2px 7px;
    border: 2px solid var(--_shade-1);
    border-radius: 10px;
    background: #b6f23a;
    color: var(--_shade-1);
  }

  .outcome:not(:has(*)) {
    margin-top: -10px;
  }
  .outcome:focus,
  .confirmation:focus {
    outline: none;
  }
  .haul {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    justify-content: center;
  }
  .haul svg {
    width: 40px;
    height: 40px;
    animation: gain 0.4s cubic-bezier(0.34, 1.56, 0.64, 1);
  }
  @keyframes gain {
    from {
      scale: 0;
    }
  }
  .link {
    --_focus: #fff;

    padding-inline: 8px;
  }
  .button.primary {
    font-size: 20px;
  }
`;
