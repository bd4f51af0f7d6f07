import { css } from 'lit';

export const dragonStyles = css`
  :host {
    display: block;
    position: relative;
    aspect-ratio: 1;
    pointer-events: none;
  }
  .figure,
  .layer,
  .layer svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .layer svg {
    stroke-width: 2.4;
  }
  .shadow {
    position: absolute;
    inset: 94% 24% -1% 22%;
    border-radius: 50%;
    background: #120a2a55;
  }
  .eyelids {
    opacity: 0;
  }

  .figure {
    --beat: 1.7s;
    transform-origin: 50% 98%;
    animation: breathe var(--beat) ease-in-out infinite alternate;
  }
  .layer:not(.body) {
    animation: sway var(--beat) ease-in-out infinite alternate;
  }
  .near-wing {
    --sway: -9deg;
  }
  .far-wing {
    --sway: 9deg;
  }
  .tail {
    --sway: -6deg;
  }
  .head,
  .eyelids {
    --sway: 3deg;
  }
  .eyelids.layer {
    animation:
      sway var(--beat) ease-in-out infinite alternate,
      blink 4.3s step-end infinite;
  }
  .figure.happy {
    --beat: 0.22s;
    animation-name: hop;
    animation-timing-function: ease-out;
  }
  .happy .near-wing {
    --sway: -24deg;
  }
  .happy .far-wing {
    --sway: 24deg;
  }
  .figure.sad {
    --beat: 2.6s;
  }
  .happy .eyelids {
    visibility: hidden;
  }
  .sad :is(.head, .eyelids, .far-wing) {
    rotate: -12deg;
  }
  .sad .near-wing {
    rotate: 22deg;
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
  @keyframes hop {
    from {
      transform: scale(1.04, 0.95);
    }
    to {
      transform: translateY(-8%);
    }
  }
  @keyframes blink {
    96.5% {
      opacity: 1;
    }
  }
`;
