import { css } from 'lit';

export const boxesStyles = css`
  .stage {
    position: relative;
    height: clamp(170px, 30cqh, 230px);
    overflow: hidden;
    border: 2px solid #f0a81c;
    border-radius: 18px;
    background: radial-gradient(70% 80% at 50% 55%, var(--_shade-4), var(--_shade-1));
    color: #fff;
  }
  .stage > * {
    position: absolute;
  }
  .stage h3 {
    top: 10px;
    right: 92px;
    left: 12px;
    font-size: 17px;
  }
  .stage.open h3 {
    opacity: 0;
  }
  .held {
    top: 8px;
    right: 8px;
    padding: 4px 10px;
    border-radius: 12px;
    background: #ffd21f;
    color: #3d2200;
    font: 400 15px/1.2 var(--_font-display);
  }
  .open .held {
    inset: auto auto 8px 8px;
  }
  vira-mute {
    right: 6px;
    bottom: 4px;
    z-index: 1;
  }
  .rays {
    top: calc(50% - 240px);
    left: calc(50% - 240px);
    width: 480px;
    height: 480px;
    background: repeating-conic-gradient(#ffe45c 0 11deg, #0000 11deg 30deg);
    mask: radial-gradient(closest-side, #000, #0000 85%);
    opacity: 0.14;
    animation: turn 40s linear infinite;
  }
  .open .rays {
    opacity: 0.45;
  }
  .chest {
    bottom: 6%;
    left: 0;
    width: 100%;
    height: 82%;
    transform-origin: 50% 95%;
  }
  .ready .chest {
    animation: breathe 1.2s ease-in-out infinite alternate;
  }
  .bare .chest {
    filter: saturate(0.45) brightness(0.8);
  }
  .bare .rays {
    display: none;
  }
  .shaking .chest {
    animation: shake 300ms infinite;
  }
  .open .chest {
    scale: 0.72;
    translate: 0 5%;
    animation: land 400ms ease-out;
  }
  .prize {
    inset: 8px;
    display: flex;
    flex-direction: column;
    gap: 2px;
    align-items: center;
  }
  .prize > svg {
    width: auto;
    height: 38%;
    filter: drop-shadow(0 0 12px #fff3a0);
    animation: rise 650ms cubic-bezier(0.2, 1.5, 0.5, 1);
  }
  .prize p {
    padding: 2px 14px 4px;
    border: 2px solid #f0a81c;
    border-radius: 14px;
    background: var(--_shade-1);
    text-align: center;
    animation: rise 400ms 150ms ease-out backwards;
  }
  .prize .figure {
    color: #ffe03d;
  }
  .sparks {
    top: calc(50% - 140px);
    left: calc(50% - 140px);
    width: 280px;
    animation: scatter 900ms cubic-bezier(0.1, 0.8, 0.3, 1);
  }
  .kinds {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    justify-content: center;
  }
  .kinds [aria-pressed='false'] {
    --fill: #434a78;

    color: #fff;
  }
  .odds {
    grid-template-columns: repeat(auto-fit, minmax(96px, 1fr));
    gap: 6px;
  }
  .odds .row {
    flex-wrap: wrap;
    gap: 0 5px;
    justify-content: center;
    padding: 5px 2px 7px;
  }
  .odds svg {
    width: 30px;
    height: 30px;
  }
  .odds small {
    width: 100%;
    text-align: center;
  }
  .odds .drawn {
    box-shadow: inset 0 0 0 3px #f0a81c;
  }
  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
  @keyframes breathe {
    to {
      scale: 1.02 1.05;
    }
  }
  @keyframes shake {
    25% {
      transform: translateY(-8px) rotate(-7deg) scale(0.97, 1.06);
    }
    60% {
      transform: translateY(-4px) rotate(6deg);
    }
    85% {
      transform: scale(1.07, 0.92);
    }
  }
  @keyframes land {
    from {
      scale: 1.15 1.25;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      scale: 0.2;
      translate: 0 80px;
    }
  }
  @keyframes scatter {
    from {
      scale: 0.05;
      rotate: -50deg;
    }
  }
`;
