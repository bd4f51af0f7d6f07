import { css } from 'lit';

export const styles = css`
  :host {
    display: grid;
    container-type: size;
    place-items: end center;
  }
  /* The goal and the table always fit; the stadium spills out to fill whatever is around them. */
  .scene {
    --unit: min(100cqw / 375, 100cqh / 280);
    position: relative;
    width: calc(375 * var(--unit));
    height: calc(280 * var(--unit));
    /* Spare height goes mostly to the sky, where the floodlights are. */
    margin-bottom: calc((100cqh - 280 * var(--unit)) * 0.25);
  }
  /* Every layer is the same square of 100 units, around the middle of the goal line. */
  .layers {
    position: absolute;
    top: calc(102 * var(--unit));
    left: calc(137.5 * var(--unit));
    width: calc(100 * var(--unit));
    height: calc(100 * var(--unit));
    contain: layout size style;
    pointer-events: none;
  }
  :where(.layers) :where(div, svg) {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  [data-layer],
  .chest {
    will-change: transform;
  }
  /* Only these: a group that may fade costs the compositor a drawing pass of its own. */
  .unlit {
    opacity: 0;
    will-change: transform, opacity;
  }
  .keeper {
    stroke-width: 2;
  }
  .veil {
    inset: -750% -1250%;
    width: auto;
    height: auto;
    background: radial-gradient(closest-side, #03062166 8%, #030621dd 35%);
  }
  .veil.green {
    background: repeating-linear-gradient(#02401ee0 0 3px, #0a6b2fd0 3px 5px);
  }
  .headline {
    font-family: var(--_font-display);
  }

  .idle .chest {
    animation: breathe 0.9s ease-in-out infinite alternate;
  }
  .idle .eyes {
    animation: blink 4s infinite;
  }
  @keyframes breathe {
    to {
      transform: translateY(2.5%);
    }
  }
  @keyframes blink {
    94%,
    100% {
      transform: none;
    }
    97% {
      transform: scaleY(0.1);
    }
  }
`;
