import { css } from 'lit';

export const gridStyles = css`
  :host {
    display: block;
    container-type: inline-size;
  }
  .grid {
    --cell: calc(100cqw / var(--columns));
    /* It shakes, and so is kept a layer that needs no painting for that. */
    will-change: transform;
  }
  .definitions {
    visibility: hidden;
    contain: strict;
  }

  .tray {
    position: relative;
    height: calc(var(--cell) * 0.68);
    margin-bottom: calc(var(--cell) * 0.22);
    border-radius: calc(var(--cell) * 0.25);
    background: #1b2140;
    box-shadow: 0 0 0 1.5px #a874d6;
  }
  .tray .tag {
    position: absolute;
    right: 0.5em;
    bottom: calc(100% - 0.2em);
  }

  .board {
    position: relative;
    height: calc(var(--cell) * var(--rows));
  }
  .frame,
  [role='grid'] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  canvas {
    position: absolute;
    pointer-events: none;
  }

  [role='grid'] {
    display: grid;
    grid-auto-rows: 1fr;
    touch-action: none;
  }
  [role='row'] {
    display: flex;
  }
  [role='gridcell'] {
    flex: 1;
    border-radius: 16%;
    cursor: pointer;
  }
  [role='gridcell'][aria-disabled='true'] {
    cursor: default;
  }
  [role='gridcell'][aria-disabled='false']:active {
    background: #ffffff30;
  }
  [role='gridcell'][aria-selected='true'] {
    background: #ffe58a26;
    box-shadow:
      inset 0 0 0 3px #ffd21f,
      0 0 12px 2px #ffd21fa0;
  }
  [role='gridcell']:focus-visible {
    outline: 3px solid #fff;
    outline-offset: 0;
    box-shadow: 0 0 0 5px #1a0828;
  }
  [role='gridcell'][aria-selected='true']:focus-visible {
    outline-color: #ffd21f;
  }
  [aria-readonly] {
    pointer-events: none;
  }
  @container (max-width: 200px) {
    .tray .tag {
      display: none;
    }
  }
`;
