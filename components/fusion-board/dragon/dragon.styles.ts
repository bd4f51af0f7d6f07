import { css } from 'lit';

export const dragonStyles = css`
  .shadow {
    inset: 94% 24% -1% 22%;
  }
  .figure {
    --beat: 1.7s;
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
  .halo {
    --sway: 5deg;
  }
  :host([silhouette]) path[fill]:not([fill='none'], [fill*='#glow']) {
    fill: currentColor;
  }
  :host([silhouette]) path[stroke] {
    stroke: currentColor;
  }

  @keyframes hop {
    from {
      transform: scale(1.04, 0.95);
    }
    to {
      transform: translateY(-8%);
    }
  }
`;
