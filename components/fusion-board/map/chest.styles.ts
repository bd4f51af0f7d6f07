import { css } from 'lit';

export const chestStyles = css`
  .show {
    position: relative;
    display: grid;
    place-items: center;
    height: 190px;
    overflow: clip;
    border: 2px solid #1a0828;
    border-radius: 18px;
    background: radial-gradient(circle, #8440cc, #2a1040 80%);
  }
  .show > * {
    position: absolute;
  }
  .rays {
    width: 480px;
    height: 480px;
    background: repeating-conic-gradient(#ffd6ff00 0deg, #ffd6ff 2deg 12deg, #ffd6ff00 14deg 30deg);
    mask: radial-gradient(closest-side, #000, #0000 85%);
    opacity: 0.1;
  }
  :is(.ready, .fresh) .rays {
    opacity: 0.5;
    animation: turn 18s linear infinite;
  }
  .box,
  .box svg {
    width: 150px;
    transform-origin: 50% 90%;
  }
  .shaking .box {
    animation: shake 120ms infinite alternate;
  }
  .fresh .box {
    animation: burst 500ms cubic-bezier(0.3, 2.2, 0.6, 1);
  }
  .spark {
    opacity: 0;
    animation: leap 900ms calc(var(--order) * 45ms);
  }
  .spark svg {
    width: 36px;
    height: 36px;
  }
  ul.goods {
    font-size: 18px;
  }
  .fresh + .goods li {
    animation: burst 450ms 500ms cubic-bezier(0.3, 2.2, 0.6, 1);
  }
  .sentence {
    font-size: 16px;
  }
  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
  @keyframes shake {
    from {
      rotate: -5deg;
    }
    to {
      rotate: 5deg;
    }
  }
  @keyframes burst {
    from {
      scale: 1.15 0.7;
    }
  }
  @keyframes leap {
    0% {
      opacity: 1;
      transform: scale(0.4);
      animation-timing-function: ease-out;
    }
    40% {
      transform: translate(calc(var(--across) * 190px), -72px) scale(1.1);
      animation-timing-function: ease-in;
    }
    100% {
      opacity: 1;
      transform: translate(calc(var(--across) * 320px), 120px) rotate(calc(var(--across) * 1turn));
    }
  }
`;
