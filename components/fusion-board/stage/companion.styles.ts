import { css } from 'lit';

export const companionStyles = css`
  :host {
    position: relative;
    display: block;
    pointer-events: auto;
  }
  button {
    display: grid;
    align-items: end;
    min-height: 44px;
    padding: 0 0 2px;
    border: 0;
    border-radius: 1em;
    background: none;
    font: inherit;
    cursor: pointer;
  }
  .plate {
    display: flex;
    align-items: center;
    gap: 0.25em;
    padding: 0.08em 0.45em 0.08em 0.6em;
    border: 0.14em solid #f5ad28;
    border-radius: 1em;
    background: var(--_shade-2);
    box-shadow: 0 0 0 0.1em var(--_shade-1);
    color: #fff;
    font-size: max(11px, 0.82em);
    white-space: nowrap;
  }
  .plate.full {
    border-color: #fff;
    box-shadow: 0 0 0.5em 0.2em #ffd21f;
  }
  .icon {
    width: 1.4em;
  }
  .bar {
    width: 3.2em;
    height: 0.75em;
    contain: strict;
    border-radius: 0.4em;
    background: var(--_shade-5);
  }
  .bar i {
    display: block;
    height: 100%;
    background-image: linear-gradient(#fff9, #fff0 70%);
    transform-origin: 0;
    will-change: scale;
  }
  .plaque {
    position: absolute;
    inset: var(--_opens, 100% auto auto 0);
    width: 100%;
    margin-block: 0.3em;
    padding: 0.5em 0.6em;
    text-align: center;
  }
  h3 {
    color: var(--_shade-5);
    font: inherit;
    font-size: 1.1em;
  }
  p {
    margin-top: 0.3em;
    font: 600 max(13px, 0.8em) / 1.25 var(--_font-text);
  }
  .status {
    color: var(--_shade-5);
    font-weight: 800;
  }
`;
