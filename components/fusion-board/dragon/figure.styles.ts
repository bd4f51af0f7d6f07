import { css } from 'lit';

/**
 * A stack of layers that breathes, sways and blinks, by transforms and opacity alone.
 * `--_idle: paused` on any ancestor holds it still.
 */
export const figureStyles = css`
  :host {
    display: block;
    position: relative;
    aspect-ratio: 1;
    pointer-events: none;
  }
  .definitions {
    position: absolute;
    width: 0;
    height: 0;
  }
  .figure,
  .still,
  .layer,
  .layer svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .still,
  .layer svg {
    overflow: visible;
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  /* Or each change of it would restyle every shape. */
  svg {
    --_idle: running;
  }
  .shadow {
    position: absolute;
    border-radius: 50%;
    background: #120a2a55;
  }

  .figure {
    transform-origin: 50% 98%;
    animation: breathe var(--beat) ease-in-out infinite alternate var(--_idle, running);
  }
  .layer:not(.body) {
    animation: sway var(--beat) ease-in-out infinite alternate var(--_idle, running);
  }
  .eyelids.layer {
    opacity: 0;
    animation:
      sway var(--beat) ease-in-out infinite alternate var(--_idle, running),
      blink 4.3s step-end infinite var(--_idle, running);
  }

  @keyframes breathe {
    to {
      transform: scale(0.99, 1.025);
    }
  }
  @keyframes sway {
    to {
      transform: rotate(var(--sway));
    }
  }
  @keyframes blink {
    96.5% {
      opacity: 1;
    }
  }
`;
