import { css } from 'lit';

export const rankingStyles = css`
  :host {
    --metal: #dfe3f5;

    align-content: start;
    gap: 10px;
    height: max-content;
    /* Or the tabs would jump from under the finger while the other queue loads. */
    min-height: min(480px, 100cqh - 90px);
  }
  .gold,
  .step-1 {
    --metal: #ffd21f;
  }
  .silver,
  .step-2 {
    --metal: #cdd8f2;
  }
  .bronze,
  .step-3 {
    --metal: #f0a066;
  }
  .trophy {
    flex: none;
    width: 32px;
    fill: var(--metal);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .handles {
    stroke: var(--metal);
  }
  bdi {
    display: block;
    max-width: 100%;
    overflow: hidden;
    font-weight: 700;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .figure {
    position: relative;
  }
  .tabs {
    --_accent: initial;

    display: flex;
    border-radius: 16px;
    background: var(--_ink);
    color: #fff;
  }
  .tabs button {
    flex: 1;
    min-height: 44px;
    border: 3px solid var(--_ink);
    border-radius: 16px;
    font: 400 19px/1 var(--_font-display);
  }
  .tabs [aria-pressed='true'] {
    background: var(--_action);
    box-shadow: inset 0 -3px 0 #0003;
    color: var(--_action-text);
  }
  .season {
    display: flex;
    flex-wrap: wrap;
    gap: 0 8px;
    align-items: baseline;
    justify-content: space-between;
  }
  details {
    border-radius: 14px;
    background: var(--tint);
  }
  summary {
    padding: 12px;
    border-radius: inherit;
    font-weight: 700;
    cursor: pointer;
  }
  details > :not(summary) {
    padding: 0 12px 12px;
  }
  .bracket {
    display: flex;
    gap: 8px;
    align-items: center;
    line-height: 1.2;
  }
  .gifts {
    text-align: end;
  }
  .podium {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 4px;
    align-items: end;
    border-bottom: 3px solid var(--_ink);
    background: radial-gradient(closest-side, #ffe03d38, transparent);
  }
  .podium li {
    display: grid;
    grid-row: 1;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    font-size: 14px;
  }
  .podium bdi {
    line-height: 1.15;
    text-align: center;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .podium .trophy {
    width: 38px;
  }
  .podium p {
    display: grid;
    place-content: center;
    width: 100%;
    height: 52px;
    margin-top: 2px;
    border: 2px solid var(--_ink);
    border-bottom: 0;
    border-radius: 12px 12px 0 0;
    background: linear-gradient(var(--metal), color-mix(in srgb, var(--metal) 80%, #7a3d00));
    box-shadow: inset 0 4px 0 #fff7;
    color: var(--_shade-2);
    text-align: center;
  }
  .podium b {
    font: 400 22px/1 var(--_font-display);
  }
  .podium .figure {
    font-size: 16px;
  }
  .step-1 {
    grid-column: 2;
  }
  .podium .step-1 .trophy {
    width: 52px;
  }
  .step-1 p {
    height: 80px;
  }
  .step-2 {
    grid-column: 1;
  }
  .step-2 p {
    height: 64px;
  }
  .vacant .trophy {
    opacity: 0.3;
  }
  .podium .you bdi {
    padding-inline: 8px;
    border-radius: 10px;
    background: var(--_action);
    color: var(--_action-text);
  }
  .others {
    gap: 5px;
  }
  .row {
    gap: 8px;
    padding: 6px 12px 8px 8px;
    line-height: 1.2;
  }
  .row.you {
    box-shadow: inset 0 0 0 2px var(--_action);
  }
  .rank {
    flex: none;
    min-width: 42px;
    padding: 4px 6px;
    border-radius: 9px;
    background: var(--metal);
    color: var(--_shade-2);
    font: 400 16px/1.2 var(--_font-display);
    text-align: center;
  }
  .button,
  summary {
    /* Clear of the pinned row, when the keyboard brings it into view. */
    scroll-margin-bottom: 90px;
  }
  .own {
    --_accent: initial;

    position: sticky;
    bottom: -12px;
    padding-block: 8px;
    border: 2px solid var(--_action);
    background: var(--_ink);
    box-shadow:
      0 -4px 12px #05031a99,
      0 8px 0 4px color-mix(in srgb, var(--_panel) 86%, var(--_ink));
    color: #fff;
  }
  .own .figure {
    color: var(--_accent, #ffe03d);
  }
`;
