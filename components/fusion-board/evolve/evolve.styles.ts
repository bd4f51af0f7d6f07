import { css } from 'lit';

export const evolveStyles = css`
  :host {
    position: absolute;
    inset: 0;
    display: block;
    container-type: size;
    background: linear-gradient(var(--_shade-2), var(--_shade-4) 45%, var(--_shade-2));
    font: 400 16px/1.15 var(--_font-display);
  }
  .hall {
    --glow: #ff8a3c;

    position: absolute;
    inset: var(--_top) 0 var(--_bottom);
    display: grid;
    grid-template: auto 1fr auto max-content / minmax(0, 1fr);
    overflow: hidden auto;
  }
  [data-element='water'] {
    --glow: #3cb4ff;
  }
  [data-element='earth'] {
    --glow: #7ddc46;
  }
  [data-element='air'] {
    --glow: #a5f0ff;
  }
  [data-element='light'] {
    --glow: #ffe45c;
  }
  [data-element='shadow'] {
    --glow: var(--_shade-7);
  }
  header {
    display: flex;
    grid-column: 1 / -1;
    gap: 10px;
    align-items: center;
    padding: 0 10px;
  }
  h2 {
    flex: 1;
    font: inherit;
    font-size: 26px;
    text-shadow: 0 2px 0 var(--_shade-1);
  }
  header .tag {
    font-size: 14px;
  }
  .empty {
    display: grid;
    grid-column: 1 / -1;
    place-self: center;
    justify-items: center;
    gap: 14px;
    max-width: 280px;
    padding: 20px;
  }
  .empty > svg {
    width: 120px;
  }

  .bench {
    display: grid;
    justify-self: center;
    gap: 6px;
    width: min(100% - 20px, 520px);
    margin: 16px 0 12px;
    padding: 12px 8px 6px;
  }
  .bench h3 {
    font-size: 13px;
  }
  .perks {
    margin: 0;
    display: grid;
    grid-template-columns: repeat(3, auto);
    justify-content: space-around;
    gap: 6px;
    text-align: center;
  }
  dt {
    font: 700 11px/1.2 var(--_font-text);
  }
  dd {
    margin: 0;
    white-space: nowrap;
  }
  dd b {
    color: #0a6e2c;
    font-size: 1.15em;
  }
  .combination,
  .material,
  .actions {
    display: flex;
    gap: 8px;
    align-items: center;
  }
  .combination {
    flex-wrap: wrap;
    justify-content: center;
    row-gap: 2px;
  }
  .material {
    flex: 1 0 90px;
    gap: 0;
  }
  .socket {
    z-index: 1;
    width: 38px;
    height: 38px;
    padding: 2px;
    border: 2px solid var(--_ink);
    border-radius: 50%;
    background: #fff;
    color: var(--_ink);
  }
  .gauge {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
    height: 24px;
    margin-left: -6px;
    overflow: clip;
    border: 2px solid var(--_ink);
    border-radius: 0 12px 12px 0;
    background: var(--_ink);
    color: #fff;
  }
  .gauge i {
    position: absolute;
    inset: 0;
    background: var(--_shade-6);
    box-shadow: inset 0 3px 0 #fff4;
    transform-origin: left;
    transition: scale 0.3s;
  }
  .met .gauge i {
    background: #14863c;
  }
  .gauge b {
    position: relative;
  }
  .advice {
    color: #8f1038;
    font: 700 13px/1.1 var(--_font-text);
    text-align: center;
  }
  .enlist {
    padding: 0 0.6em;
    font-size: 15px;
  }
  .actions > :not(.main) {
    flex: 0 0 min(28%, 120px);
  }
  .actions .main {
    flex: 1;
    flex-wrap: wrap;
    gap: 0 0.4em;
    padding: 0.25em 0.3em;
    font-size: 21px;
  }
  .fee {
    display: flex;
    gap: 0.4em;
    font-size: 16px;
  }
  .serving {
    padding: 4px;
    color: #0a6e2c;
    font-size: 15px;
    text-align: center;
  }
  .bench .sentence {
    font-size: 13px;
  }
  .problem {
    font: 600 14px/1.25 var(--_font-text);
  }

  @container (min-aspect-ratio: 1.15) and (min-width: 640px) {
    .hall {
      grid-template: auto 1fr auto / minmax(0, 3fr) minmax(300px, 2fr);
      column-gap: 24px;
      padding: 0 max(16px, 50% - 580px) 22px;
    }
    .bench {
      gap: 8px;
      margin-bottom: 4px;
      padding: 16px 16px 10px;
      font-size: 18px;
    }
    dt {
      font-size: 13px;
    }
  }
`;
