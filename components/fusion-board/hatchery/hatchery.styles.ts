import { css } from 'lit';

export const hatcheryStyles = css`
  :host {
    display: block;
    background: radial-gradient(
      ellipse at 50% 48%,
      var(--_brand-6, #a8487e),
      var(--_shade-4) 55%,
      var(--_shade-3)
    );
    color: #fff;
  }
  .cave {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .hatchery {
    position: relative;
    display: grid;
    grid-template: 'title' auto 'nests' minmax(0, 1fr) 'stock' auto / minmax(0, 1fr);
    gap: 0.4em;
    height: 100%;
    padding: calc(var(--_top) + 0.5em) 0.7em calc(var(--_bottom) + 1.2em);
    font-size: clamp(12px, min(100cqw / 23.4, 100cqh / 45), 24px);
  }
  h2 {
    grid-area: title;
    color: #fff4dc;
    font: inherit;
    font-size: 1.85em;
    text-align: center;
    paint-order: stroke;
    -webkit-text-stroke: 0.2em var(--_ink);
    text-shadow: 0 0.14em 0 var(--_ink);
  }
  .problem {
    z-index: 1;
    grid-area: title;
    font: 600 14px/1.2 var(--_font-text);
    text-align: center;
  }

  .nests {
    grid-area: nests;
    display: flex;
    flex-wrap: wrap;
    gap: 0;
    place-content: space-evenly center;
    margin-bottom: 0.9em;
    container-type: size;
  }
  .nests > li {
    display: grid;
    justify-items: center;
    width: 47%;
  }
  .slot {
    isolation: isolate;
    display: grid;
    grid-template-rows: auto max(48px, 3em);
    place-items: start center;
    border-radius: 1em;
  }
  .slot .nest {
    width: min(42cqw, 50cqh - max(42px, 2.6em));
    margin-bottom: -0.6em;
  }
  /* The ledge that each nest stands on. */
  .slot .nest::after {
    content: '';
    position: absolute;
    z-index: -1;
    inset: 76% -5% -2%;
    border: 2px solid var(--_shade-2);
    border-radius: 50%;
    background: var(--_shade-6);
    box-shadow:
      0 0.5em 0 -2px var(--_shade-3),
      0 0.5em 0 var(--_shade-2);
  }
  .pace {
    position: relative;
  }
  .pace .tag {
    position: absolute;
    top: 14%;
    right: 0;
    background: #b83208;
    font-size: 1.1em;
  }
  .ghost {
    display: block;
    opacity: 0.16;
  }
  .locked .straw {
    filter: grayscale(0.7) brightness(0.55);
  }
  .locked .sitter {
    inset: 32% 29% 26%;
  }
  .slot .button.small {
    min-width: 6em;
    font-size: 1.2em;
  }
  .go {
    --fill: #0f7531;

    color: #fff;
  }
  .sign {
    position: relative;
    display: grid;
    justify-items: center;
    min-width: 7em;
    padding: 0.35em 0.8em;
    overflow: clip;
    border: 2px solid var(--_shade-7);
    border-radius: 0.8em;
    background: var(--_shade-2);
    white-space: nowrap;
  }
  .timer {
    min-width: 8em;
    padding-block: 0.15em 0.25em;
    border-color: #f5ad28;
  }
  .timer > * {
    position: relative;
  }
  .timer i {
    position: absolute;
    inset: 0;
    background: #0f6a2e;
    transform-origin: 0;
  }
  fusion-countdown {
    font-size: 1.3em;
  }
  .hurry {
    color: #ffe98a;
    font-size: max(11px, 0.8em);
  }

  .stock {
    grid-area: stock;
    display: grid;
    gap: 0.45em;
    padding: 1em 0.5em 0.45em;
  }
  .stock > .tag {
    font-size: 1em;
    line-height: 1.05;
  }
  .eggs {
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.35em;
  }
  .egg {
    position: relative;
    display: flex;
    align-items: center;
    width: 100%;
    min-height: 44px;
    padding: 0.45em 0.1em;
    border: 2px solid #d9a866;
    border-bottom-width: 4px;
    border-radius: 0.8em;
    background: #fff;
    color: var(--_ink);
    font-size: 0.95em;
    text-align: start;
  }
  .egg svg {
    flex: none;
    width: 2.9em;
  }
  .egg small {
    font: 700 max(11px, 0.8em) var(--_font-text);
  }
  .egg b {
    position: absolute;
    bottom: -0.4em;
    left: -0.2em;
    padding: 0.05em 0.4em;
    border: 2px solid var(--_ink);
    border-radius: 1em;
    background: #0f7531;
    color: #fff;
  }
  .none {
    background: #f3dcba;
  }
  .none svg {
    opacity: 0.5;
  }
  .none b {
    background: #6b5a70;
  }
  .bare,
  .ways {
    display: flex;
    gap: 0.5em;
    align-items: center;
  }
  .bare .button {
    flex: none;
  }
  .bare .sentence,
  .ways > :last-child {
    flex: 1;
  }
  .stock .button.small {
    font-size: max(14px, 1.02em);
  }
  .ways .button > svg {
    width: 1.5em;
    height: 1.5em;
  }

  @container (min-aspect-ratio: 6/5) {
    .hatchery {
      grid-template: 'title title' auto 'nests stock' minmax(0, 1fr) / minmax(0, 34em) 17em;
      column-gap: 2em;
      justify-content: center;
      font-size: clamp(12px, min(100cqw / 50, 100cqh / 38), 24px);
    }
    .nests {
      margin: 0;
    }
    .stock {
      gap: 0.8em;
      align-self: center;
      padding: 1.4em 0.8em 0.8em;
    }
    .eggs {
      grid-template-columns: none;
      gap: 0.5em;
    }
    .egg {
      gap: 0.5em;
      padding: 0.3em 0.6em;
      font-size: 1.15em;
    }
    .egg b {
      position: static;
      margin-left: auto;
    }
    .bare,
    .ways {
      flex-direction: column;
      align-items: stretch;
    }
  }
`;
