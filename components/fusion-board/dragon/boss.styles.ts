import { css } from 'lit';

export const bossStyles = css`
  .shadow {
    inset: 93% 14% -2%;
  }
  .figure {
    --beat: 1.5s;
  }
  .lesser {
    scale: 0.86;
  }
  .right {
    --side: 1;
  }
  .left {
    --side: -1;
  }
  .arm,
  .wing {
    --sway: calc(var(--side) * -5deg);

    rotate: calc(var(--side) * var(--lift, 0deg));
  }
  .head,
  .eyelids {
    --sway: -2.5deg;
  }

  .figure.winding {
    --beat: 0.3s;
  }
  .winding .arm {
    --lift: -118deg;

    scale: 0.86;
  }
  .winding .wing {
    --lift: -10deg;
  }
  .aura {
    --sway: 8deg;

    scale: 1.15;
  }

  .figure.hurt {
    --lift: -18deg;

    rotate: 5deg;
    animation: flinch 0.45s ease-out var(--_idle, running);
  }
  .hurt .head {
    rotate: 9deg;
  }

  .figure.defeated {
    --beat: 2.2s;
  }
  .defeated .wing {
    --lift: 24deg;
  }
  .defeated .arm {
    --lift: 10deg;
  }
  .defeated :is(.head, .stars) {
    --sway: 8deg;

    translate: 0 11%;
    rotate: -14deg;
  }

  @keyframes flinch {
    15% {
      transform: translateX(7%) scale(1.08, 0.9);
    }
    45% {
      transform: translateX(-4%);
    }
    70% {
      transform: translateX(2%);
    }
  }
`;
