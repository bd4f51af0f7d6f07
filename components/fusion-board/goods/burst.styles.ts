import { css } from 'lit';

export const burstStyles = css`
  .showcase {
    position: relative;
    display: grid;
    place-items: center;
    height: clamp(130px, 28cqh, 210px);
    overflow: clip;
    border-radius: 16px;
    background: radial-gradient(circle, #b5509c, var(--_shade-4) 75%);
  }
  .showcase > * {
    position: absolute;
  }
  .rays {
    width: 520px;
    height: 520px;
    background:
      radial-gradient(circle, #fff2b0, #ffb34700 45%),
      repeating-conic-gradient(#ffd21f55 0 12deg, #0000 0 30deg);
    opacity: 0;
  }
  .chest {
    width: clamp(96px, 20cqh, 150px);
    margin-top: 20px;
    transform-origin: 50% 90%;
  }
  .shaking .chest {
    animation: shake 90ms infinite alternate;
  }
  :is(.ready, .open) .rays {
    opacity: 1;
    transition: opacity 300ms;
    animation: turn 24s linear infinite var(--_idle, running);
  }
  .open .chest {
    animation: burst 600ms ease-out;
  }
  .showcase i {
    width: 32px;
    opacity: 0;
    animation: fly 1100ms calc(120ms + var(--delay));
  }
  @keyframes shake {
    from {
      transform: rotate(-4deg);
    }
    to {
      transform: rotate(4deg);
    }
  }
  @keyframes burst {
    0% {
      transform: scale(1.25, 0.65);
    }
    35% {
      transform: translateY(-18px) scale(0.92, 1.15);
    }
    70% {
      transform: scale(1.08, 0.94);
    }
  }
  @keyframes fly {
    0% {
      opacity: 1;
      transform: scale(0.3);
      animation-timing-function: ease-out;
    }
    45% {
      transform: translate(calc(var(--x) * 0.6), var(--y)) scale(1.1);
      animation-timing-function: ease-in;
    }
    to {
      opacity: 1;
      transform: translate(var(--x), 130px) rotate(40deg);
    }
  }
  @keyframes turn {
    to {
      transform: rotate(1turn);
    }
  }
`;
