import { css } from 'lit';

export const settingsStyles = css`
  ol,
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .tabs {
    flex-wrap: wrap;
    row-gap: 0;
  }
  .topic {
    display: flex;
    flex-wrap: wrap;
    gap: 16px 32px;
  }
  .topic > header {
    flex: 1 1 200px;
  }
  .topic > header p {
    margin-top: 4px;
    font-size: 14px;
  }
  .topic > .stack {
    flex: 12 1 480px;
    min-width: 0;
  }
  .fields {
    display: flex;
    flex-wrap: wrap;
    gap: 12px 16px;
  }
  .fields > * {
    flex: 1 1 100%;
    min-width: 0;
  }
  .fields > .field {
    flex: 1 1 190px;
  }
  .rows .fields > .field {
    flex-basis: 100px;
  }
  .fields > .fold + .fold {
    margin-top: -12px;
  }
  .flag + .flag {
    padding-top: 12px;
    border-top: 1px solid var(--_line);
  }
  .option {
    max-width: 130px;
  }
  .group {
    padding-left: 12px;
    border-left: 3px solid var(--_line);
  }
  .group > legend {
    float: left;
    width: 100%;
    margin-bottom: 6px;
    color: var(--_muted);
  }
  .group > legend + * {
    clear: both;
  }
  .fold {
    border-top: 1px solid var(--_line);
  }
  .fold:first-child {
    border-top: 0;
  }
  .fold > summary {
    font-weight: 700;
  }
  .fold > .stack {
    padding: 0 0 16px clamp(0px, 2vw - 8px, 16px);
  }
  .amount {
    display: flex;
    align-items: center;
    border: 1px solid var(--_edge);
    border-radius: 8px;
  }
  .amount input {
    min-height: 42px;
    border: 0;
    background: none;
    font-variant-numeric: tabular-nums;
  }
  .amount input:focus-visible {
    outline: none;
  }
  .amount:focus-within {
    outline: 2px solid var(--_focus);
    outline-offset: -1px;
  }
  .amount.edited {
    background: var(--_info-soft);
  }
  .invalid .amount {
    border-color: var(--_bad);
    background: var(--_bad-soft);
  }
  .amount i {
    flex: none;
    color: var(--_muted);
    font-size: 14px;
    font-style: normal;
  }
  .amount i:first-child {
    margin: 0 -6px 0 12px;
  }
  .amount i:last-child {
    margin-right: 12px;
  }
  .rows {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .rows > li {
    display: flex;
    align-items: start;
    gap: 4px;
  }
  .rows > li > .stack {
    flex: 1;
    min-width: 0;
    gap: 8px;
  }
  .rows > .bare {
    padding: 12px 0 12px 12px;
    border: 1px solid var(--_line);
    border-radius: 10px;
  }
  .number {
    min-width: 20px;
    color: var(--_muted);
    font-size: 14px;
  }
  .pair > .stack {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  }
  .pair + .pair .field > label > span:first-child {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .pair {
    position: relative;
  }
  .button.remove {
    color: var(--_muted);
  }
  .rows > :is(.bare, .pair:first-child) > .remove {
    margin-top: 24px;
  }
  .button.remove:hover {
    color: var(--_bad);
  }
  .add {
    justify-self: start;
    margin-left: -8px;
  }
  .stack > .add {
    margin-block: -8px;
  }
  .flaws li {
    margin-top: 6px;
    font-weight: 500;
  }
  .flaws a {
    color: inherit;
    text-decoration: underline;
  }
  .bar {
    position: sticky;
    bottom: 12px;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 8px;
    padding: 10px 12px 10px 20px;
    border-radius: 14px;
    background: var(--_night);
    color: #fff;
    box-shadow: 0 8px 24px #0b124055;
    --_focus: #fff;
  }
  .bar b {
    flex: 1;
  }
  @media (width < 480px) {
    .bar {
      padding: 8px 12px 12px;
    }
    .bar b {
      flex-basis: 100%;
    }
    .bar .primary {
      flex: 1;
    }
  }
  .changes {
    max-height: 45vh;
    overflow-y: auto;
    border: 1px solid var(--_line);
    border-radius: 8px;
  }
  .changes li {
    display: grid;
    gap: 2px;
    padding: 10px 12px;
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  .changes li + li {
    border-top: 1px solid var(--_line);
  }
  del {
    color: var(--_bad);
  }
  ins {
    color: var(--_good);
    font-weight: 700;
    text-decoration: none;
  }
`;
