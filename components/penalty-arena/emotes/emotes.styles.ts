import { css } from 'lit';

export const styles = css`
  :host {
    position: relative;
    z-index: 3;
    display: inline-flex;
  }
  .face {
    flex: none;
    width: 27px;
    height: 27px;
    stroke: #3d2200;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .tray,
  .bubbles {
    position: absolute;
    /* Below the button and the rival hand beside it, even when the host is given no height. */
    top: 56px;
    left: 0;
    display: grid;
    gap: 4px;
    width: max-content;
    font: 14px / 1.1 var(--_font-display);
  }
  .tray {
    grid-template-columns: 1fr 1fr;
    padding: 6px;
    border: 2px solid var(--_panel-rim);
    border-radius: 16px;
    background: var(--_panel);
    box-shadow: 0 4px #03062199;
    color: var(--_panel-text);
  }
  .tray button,
  .bubble {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 4px 8px 4px 5px;
    white-space: nowrap;
  }
  .tray button {
    min-height: 44px;
    border-radius: 10px;
    background: color-mix(in srgb, currentColor 10%, transparent);
  }
  .tray .mute {
    grid-column: 1 / -1;
    justify-content: center;
    background: none;
    font: 600 14px var(--_font-text);
  }
  .mute[aria-pressed='true'] {
    background: var(--_ink);
    color: #ffd21f;
  }
  .mute svg {
    width: 18px;
  }
  .bubbles {
    justify-items: start;
    pointer-events: none;
  }
  .bubble {
    min-height: 42px;
    border: 3px solid #ffd21f;
    border-radius: 4px 20px 20px;
    background: #fff;
    box-shadow: 0 3px #03062199;
    color: var(--_shade-2);
    transform-origin: top left;
    animation: pop 220ms cubic-bezier(0.3, 1.6, 0.6, 1);
  }
  .bubble.rival {
    border-color: #ff4f7b;
  }
  .bubble small {
    display: block;
    font: 700 11px / 1.1 var(--_font-text);
  }
  /* Beside the button, since the log is below it. */
  @container game (min-width: 700px) and (min-height: 480px) {
    .bubbles {
      top: 0;
      left: 54px;
      grid-auto-flow: column;
    }
  }
  @keyframes pop {
    from {
      scale: 0.4;
    }
  }
`;
