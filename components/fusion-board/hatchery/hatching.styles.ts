import { css } from 'lit';

export const hatchingStyles = css`
  .theatre {
    --size: clamp(150px, 40cqh, 300px);
    --shell: #fff0cf;

    position: relative;
    display: grid;
    place-items: center;
    height: var(--size);
    overflow: clip;
    border-radius: 16px;
    background: radial-gradient(circle, var(--_shade-6), var(--_shade-2) 75%);
  }
  .egg-rare {
    --shell: #38a8f8;
  }
  .egg-epic {
    --shell: var(--_shade-7);
  }
  .theatre[data-rarity] {
    background: radial-gradient(circle, var(--main), var(--deep) 80%);
  }
  .theatre > * {
    position: absolute;
  }
  .cradle {
    width: calc(var(--size) * 0.8);
  }
  .wobbling .sitter {
    scale: calc(1 + var(--cracks) * 0.05);
    transition: scale 120ms;
    animation: wobble calc(260ms - var(--cracks) * 65ms) ease-in-out infinite alternate;
  }
  .rays {
    width: 560px;
    height: 560px;
    background:
      radial-gradient(circle, #fff8d0, #fff8d000 36%),
      repeating-conic-gradient(#ffffff38 0 12deg, #0000 0 30deg);
    opacity: 0.2;
    animation: turn 24s linear infinite var(--_idle, running);
  }
  .burst .rays {
    opacity: 1;
  }
  .flash {
    inset: 0;
    background: #fff8d0;
    opacity: 0;
    animation: glint 200ms;
  }
  .burst .flash {
    animation: blaze 450ms;
  }
  .prize {
    bottom: 5%;
    width: calc(var(--size) * 0.92);
    transform-origin: 50% 80%;
    animation: rise 600ms cubic-bezier(0.2, 1.6, 0.4, 1);
  }
  .level-1 {
    bottom: 10%;
    width: calc(var(--size) * 1.2);
  }
  .pieces {
    bottom: 22%;
    width: calc(var(--size) * 0.56);
  }
  .theatre i {
    width: 34px;
    height: 30px;
    background: var(--shell);
    clip-path: polygon(0 30%, 35% 0, 55% 30%, 100% 15%, 80% 85%, 30% 100%);
    opacity: 0;
    animation: scatter 850ms ease-out;
  }
  .news {
    display: grid;
    gap: 6px;
    align-content: center;
    min-height: 76px;
    text-align: center;
  }
  h3 {
    font-size: 28px;
    line-height: 1.05;
    animation: rise 400ms;
  }
  .about {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
    justify-content: center;
  }
  .novelty {
    padding: 2px 12px;
    border: 2px solid var(--_ink);
    border-radius: 1em;
    background: #c8154f;
    color: #fff;
    font: 400 18px/1.2 var(--_font-display);
    rotate: -5deg;
    animation: rise 400ms 300ms backwards cubic-bezier(0.2, 1.6, 0.4, 1);
  }
  .button {
    min-height: 52px;
  }

  @keyframes wobble {
    from {
      transform: rotate(-7deg);
    }
    to {
      transform: rotate(7deg);
    }
  }
  @keyframes glint {
    from {
      opacity: 0.18;
    }
  }
  @keyframes blaze {
    from {
      opacity: 1;
    }
  }
  @keyframes rise {
    from {
      transform: scale(0);
    }
  }
  @keyframes scatter {
    from {
      transform: rotate(var(--turn)) translateY(-30px);
    }
    0%,
    70% {
      opacity: 1;
    }
    to {
      transform: rotate(var(--turn)) translateY(calc(var(--far) * -1)) rotate(300deg);
    }
  }
  @keyframes turn {
    to {
      transform: rotate(1turn);
    }
  }
`;
