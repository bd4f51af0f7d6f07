import { css } from 'lit';

/** A card's title, with its buttons at the far end. */
export const topStyles = css`
  .top {
    display: flex;
    align-items: start;
    margin-right: -10px;
  }
  .top > div {
    flex: 1;
    min-width: 0;
  }
  .top small {
    display: block;
  }
  .top button,
  .top ::slotted(button) {
    position: relative;
    flex: none;
    top: -10px;
  }
`;

export const styles = css`
  .blue {
    --_ink: #2f4fd8;
  }
  .sky {
    --_ink: #7f9cf5;
  }
  .gold {
    --_ink: #d98a00;
  }
  .green {
    --_ink: #1a9a52;
  }
  .pink {
    --_ink: #e02866;
  }
  .grey {
    --_ink: #9aa1bf;
  }
  :host {
    --_tip: 216px;
    grid-template-rows: 1fr;
    gap: 12px;
  }
  .plot {
    position: relative;
    border-radius: 4px;
    touch-action: pan-y;
    user-select: none;
  }
  .plot > * {
    pointer-events: none;
  }
  svg {
    display: block;
    max-width: 100%;
  }
  text {
    fill: var(--_muted);
    font-size: 12px;
  }
  .level {
    stroke: var(--_line);
  }
  .zero {
    stroke: var(--_edge);
  }
  .chosen {
    fill: var(--_info-soft);
  }
  rect.bar,
  circle {
    fill: var(--_ink);
  }
  circle {
    stroke: var(--_surface);
    stroke-width: 1.5;
  }
  polyline {
    fill: none;
    stroke: var(--_ink);
    stroke-width: 2.25;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  polyline.dashed {
    stroke-width: 1.5;
    stroke-dasharray: 3 4;
  }
  .blank {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    padding: 16px;
    border-radius: 8px;
    background: var(--_canvas);
    text-align: center;
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 16px;
    margin: 0;
    padding: 0;
    color: var(--_muted);
    font-size: 13px;
  }
  .legend li,
  .tip p {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  i {
    flex: none;
    width: 12px;
  }
  i.bar {
    height: 12px;
    border-radius: 3px;
    background: var(--_ink);
  }
  i.line {
    border-top: 3px solid var(--_ink);
  }
  i.dashed {
    border-top: 3px dotted var(--_ink);
  }
  .tip {
    position: absolute;
    top: 4px;
    width: var(--_tip);
    padding: 8px 10px;
    border: 1px solid var(--_line);
    border-radius: 8px;
    background: var(--_surface);
    box-shadow: 0 6px 20px #0b124026;
    font-size: 13px;
  }
  .tip p b {
    margin-left: auto;
    white-space: nowrap;
  }
  .rows {
    max-height: 252px;
    overflow: auto;
    border: 1px solid var(--_line);
    border-radius: 8px;
  }
`;
