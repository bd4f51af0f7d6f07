import { css } from 'lit';

export const duelStyles = css`
  :host {
    display: block;
    overflow: clip;
    border: 0.18em solid #f5ad28;
    border-radius: 1.1em;
    background: var(--_shade-2);
    color: #fff;
    font: 400 1em/1.15 var(--_font-display);
  }
  .ring {
    position: relative;
    height: var(--ring, 7.5em);
    background:
      repeating-conic-gradient(#ffffff14 0 10deg, #0000 0 20deg),
      linear-gradient(105deg, #7a1f6c, #f2843c 49.4%, #fff 0 50.6%, #4fb4f5 0, #2a2f9c);
  }
  fusion-dragon {
    position: absolute;
    bottom: 0;
    height: 112%;
    aspect-ratio: 1;
    color: #161a5c;
  }
  fusion-dragon:first-child {
    left: 24%;
    translate: -50%;
    scale: -1 1;
  }
  fusion-dragon:last-child {
    right: 24%;
    translate: 50%;
  }
  .ring b {
    position: absolute;
    z-index: 1;
    top: 50%;
    left: 50%;
    translate: -50% -50%;
    rotate: -8deg;
    color: #ffd21f;
    font-size: 2.6em;
    paint-order: stroke;
    -webkit-text-stroke: 0.2em var(--_ink);
  }
  .scores {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.25em 0.6em;
    padding: 0.4em 0.7em 0.5em;
  }
  .you,
  .rival {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    color: #ffd66b;
    text-align: center;
  }
  .rival {
    color: #9fdcff;
  }
  .scores b {
    color: #fff;
    font-size: 1.6em;
    line-height: 1;
  }
  .tug,
  .sentence {
    grid-column: 1 / -1;
  }
`;
