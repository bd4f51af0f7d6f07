import { css } from 'lit';

export const gridStyles = css`
  :host {
    display: block;
    container-type: inline-size;
  }
  .grid {
    --cell: calc(100cqw / var(--columns));
  }

  .tray {
    position: relative;
    display: flex;
    align-items: center;
    height: calc(var(--cell) * 0.68);
    margin-bottom: calc(var(--cell) * 0.22);
    border-radius: calc(var(--cell) * 0.25);
    background: #1b2140;
    box-shadow: 0 0 0 1.5px #a874d6;
  }
  .tray .icon {
    flex: 1;
    min-width: 0;
    height: 80%;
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
  .layer,
  [role='grid'] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .layer {
    contain: layout size style;
    pointer-events: none;
  }
  .tiles {
    /* New pieces slide out from under the tray. */
    clip-path: inset(calc(var(--cell) * -0.22) -20% -20%);
  }
  .sprite {
    position: absolute;
    top: 0;
    left: 0;
    width: var(--cell);
    height: var(--cell);
  }
  .tiles .sprite {
    will-change: transform;
  }
  .sprite > .icon {
    width: 100%;
    height: 100%;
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

  .ray {
    /* Its left edge starts at the middle of its cell. */
    left: calc(var(--cell) / 2);
    transform-origin: 0 50%;
    background: linear-gradient(
      transparent,
      currentColor 25%,
      #fff 42% 58%,
      currentColor 75%,
      transparent
    );
  }
  .gloom {
    background: radial-gradient(closest-side, #12061fe6 45%, transparent);
  }
  .points,
  .shout {
    display: flex;
    align-items: center;
    justify-content: center;
    white-space: nowrap;
    paint-order: stroke;
  }
  .points {
    z-index: 1;
    font-size: calc(var(--cell) * 0.52);
    color: #fff;
    -webkit-text-stroke: 0.22em #3a1430;
  }
  .shout {
    z-index: 2;
    font-size: 10.5cqw;
    color: #ffe03d;
    -webkit-text-stroke: 0.24em #5c0828;
    text-shadow: 0 0.16em 0 #5c0828;
  }
  .summoned fusion-dragon {
    position: absolute;
    inset: -150%;
  }

  /* GSAP moves a sprite, so these move the drawing inside it. */
  .tiles :is([data-look^='hatchling'], [data-look^='drake'], [data-look^='elder']) > .icon {
    animation: pulse 0.9s ease-in-out infinite alternate;
  }
  .tiles .sprite[data-mark] > .icon {
    animation: nudge 3.2s 6s ease-in-out infinite;
  }
  .tiles .sprite[data-mark='picked'] > .icon {
    animation: pulse 0.35s ease-in-out infinite alternate;
  }
  [data-mark='left'] {
    --nudge: -14%, 0;
  }
  [data-mark='right'] {
    --nudge: 14%, 0;
  }
  [data-mark='up'] {
    --nudge: 0, -14%;
  }
  [data-mark='down'] {
    --nudge: 0, 14%;
  }
  @keyframes pulse {
    from {
      transform: scale(0.96);
    }
    to {
      transform: scale(1.06);
    }
  }
  @keyframes nudge {
    8%,
    24% {
      transform: translate(var(--nudge)) scale(1.08);
    }
    16%,
    32% {
      transform: none;
    }
  }
`;
