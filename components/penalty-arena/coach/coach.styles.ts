import { css } from 'lit';

export const styles = css`
  :host {
    gap: 10px;
  }

  /* The chart has a ground of its own, so its colours hold on a partner's panel. */
  figure {
    --chance: #b6f23c;
    --mistake: #ff8aa8;
    --vip: #ffe03d;

    margin: 0;
    padding: 8px;
    border-radius: 14px;
    background: var(--_shade-2);
    color: #fff;
  }
  figcaption {
    font-size: 13px;
    text-align: center;
  }
  figure svg {
    display: block;
  }
  text {
    fill: var(--_shade-8);
    font-size: 12px;
  }
  .level {
    stroke: #fff4;
    stroke-dasharray: 3 4;
  }
  .band {
    fill: #fff3;
  }
  polygon {
    fill: var(--chance);
    opacity: 0.18;
  }
  polyline {
    fill: none;
    stroke: var(--chance);
    stroke-width: 2.5;
    stroke-linejoin: round;
    stroke-linecap: round;
  }
  circle {
    fill: #fff;
    stroke: var(--_shade-2);
    stroke-width: 1.5;
  }
  circle.mistake {
    fill: var(--mistake);
  }
  circle.vip {
    fill: var(--vip);
  }
  .target {
    fill: transparent;
    cursor: pointer;
  }
  .totals,
  .mix {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    text-align: center;
  }
  .totals {
    gap: 2px;
    margin-top: 4px;
    padding-top: 6px;
    border-top: 1px solid #fff3;
  }
  .totals small {
    line-height: 1.15;
  }
  .totals .you {
    color: var(--mistake);
  }
  .totals .vip {
    color: var(--vip);
  }

  .kick {
    position: relative;
    padding: 10px;
  }
  .kick .button {
    position: absolute;
    top: 8px;
    left: 8px;
  }
  .kick .button + .button {
    right: 8px;
    left: auto;
  }
  /* As tall for every kick, so that the buttons stay under the finger. */
  .story {
    display: grid;
    grid-template-rows: auto auto 1fr;
    gap: 6px;
    align-items: center;
    min-height: 262px;
  }
  header {
    min-height: 46px;
    padding-inline: 44px;
  }
  .duel {
    display: grid;
    grid-template-columns: auto 28px minmax(0, 1fr) 28px auto;
    gap: 6px;
    align-items: center;
  }
  .duel p {
    font: 400 17px/1.1 var(--_font-display);
  }
  .mix li {
    position: relative;
    padding: 4px 0 9px;
    border: 2px solid transparent;
    border-radius: 10px;
    background:
      linear-gradient(
        to top,
        color-mix(in srgb, currentColor 20%, transparent) var(--share),
        transparent 0
      ),
      #0004;
    background-origin: border-box;
  }
  .mix small {
    font-size: 12px;
    line-height: 1.2;
  }
  .mix .played {
    border-color: var(--_action);
  }
  .mix b {
    position: absolute;
    bottom: -9px;
    left: 50%;
    padding: 0 7px;
    border-radius: 8px;
    background: var(--_action);
    color: var(--_action-text);
    font-size: 12px;
    translate: -50%;
  }
  .mix {
    margin-bottom: 8px;
  }

  summary {
    padding-block: 12px;
    font-weight: 700;
    line-height: 20px;
    cursor: pointer;
  }
  details + details {
    border-top: 1px solid var(--tint);
  }
  table {
    width: 100%;
    margin-bottom: 8px;
    border-collapse: collapse;
    font-size: 14px;
    text-align: center;
  }
  th,
  td {
    padding: 4px 0;
  }
  tr:nth-child(even) {
    background: var(--tint);
  }
`;
