import { css } from 'lit';

export const mirrorStyles = css`
  :host {
    position: absolute;
    inset: 0;
    container-type: size;
    background:
      radial-gradient(70% 45% at 0 25%, #d8503c66, #0000),
      radial-gradient(70% 45% at 100% 25%, #2f7df566, #0000),
      linear-gradient(var(--_shade-3), var(--_shade-2));
    font: 400 16px/1.15 var(--_font-display);
  }
  .scroll,
  .event,
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.65em;
    align-content: start;
  }
  .scroll {
    position: absolute;
    inset: var(--_top) 0 var(--_bottom);
    padding: 12px max(12px, 50cqw - 230px) 20px;
    overflow: hidden auto;
    font-size: clamp(12px, 100cqh / 44, 16px);
    scrollbar-color: var(--_shade-7) #0000;
    scrollbar-width: thin;
  }
  header {
    display: grid;
    gap: 0.25em;
    justify-items: center;
  }
  h2 {
    font: inherit;
    font-size: min(1.8em, 9cqw);
    text-shadow: 0 3px 0 var(--_shade-1);
  }
  header .tag {
    background: #c4213f;
    font-size: 0.95em;
  }
  .terms,
  .bands {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    justify-content: center;
  }
  .terms li {
    padding: 0.25em 0.6em;
    border-radius: 1em;
    background: var(--_shade-1);
    color: #ffd66b;
    font-size: max(12px, 0.76em);
  }
  .event .primary {
    justify-self: center;
    min-width: 7em;
    padding-block: 0.25em;
    font-size: 2em;
  }
  .played fusion-duel {
    --ring: 5.5em;
  }
  .ways {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.5em;
  }
  .ways .button {
    flex-direction: column;
    gap: 0;
    padding: 0.3em 0;
    font-size: 1em;
  }
  .emblem {
    display: grid;
    flex: none;
    width: 2em;
    height: 2em;
    color: #cfeeff;
  }
  .emblem > * {
    width: 2em;
    height: 2em;
  }
  .table {
    display: grid;
    gap: 0.5em;
    margin: 0.7em 0 0.3em;
    padding: 1em 0.5em 0.5em;
  }
  .table h3 {
    font-size: 0.9em;
  }
  .bands li {
    display: grid;
    flex: 1 0 4.2em;
    justify-items: center;
    padding: 0.3em 0.2em;
    border-radius: 0.7em;
    background: color-mix(in srgb, var(--_shade-5) 10%, transparent);
    font-size: 0.9em;
    white-space: nowrap;
  }
  .cups {
    position: relative;
    display: flex;
    gap: 0.15em;
    align-items: center;
    min-width: 2.6em;
    color: var(--_shade-5);
  }
  .cups svg {
    width: 1.3em;
  }
  .rows {
    gap: 0.25em;
  }
  .rows .row {
    gap: 0.5em;
    padding: 0.4em 0.5em;
  }
  .row[aria-current='true'] {
    background: #ffd21f;
  }
  .place {
    min-width: 1.8em;
  }
  .totals {
    display: flex;
    gap: 0.5em;
  }
  .totals small {
    font-size: max(12px, 0.8em);
  }
  .totals .figure {
    font-size: 1.25em;
  }
  .totals .row {
    flex: auto;
    padding: 0.5em;
  }

  @container (max-height: 600px) {
    fusion-duel {
      --ring: 5.5em;
    }
  }

  @container (min-width: 700px) and (min-aspect-ratio: 1.15) {
    .scroll {
      grid-template-columns: minmax(0, 1.2fr) minmax(0, 1fr);
      gap: 2em;
      align-content: safe center;
      align-items: start;
      padding-inline: max(1em, 50cqw - 27em);
      font-size: clamp(14px, min(100cqw / 56, 100cqh / 38), 22px);
    }
    .scroll .event fusion-duel {
      --ring: 10em;
    }
    .side {
      margin-top: 4.3em;
    }
  }
`;
