import { css } from 'lit';

/** The dragon and its stars. All of it scales with `font-size`. */
export const showcaseStyles = css`
  .showcase {
    position: relative;
    display: grid;
    align-content: end;
    justify-items: center;
    padding-top: 6px;
    color: #fff;
    font: 400 clamp(30px, 14cqh - 52px, 62px) / 1 var(--_font-display);
  }
  .sky {
    position: absolute;
    inset: 0;
    display: flex;
    justify-content: space-around;
    overflow: clip;
    border-radius: 16px;
    background: radial-gradient(circle, #ffc857, #d9528a 50%, var(--_shade-5));
  }
  .sky::before {
    content: '';
    position: absolute;
    inset: calc(50% - 280px);
    background: repeating-conic-gradient(#fff3 0 12deg, #0000 12.4deg 29.6deg, #fff3 30deg);
    animation: turn 40s linear infinite;
  }
  /* Each scrap is at the top of a strip as tall as the sky, so one keyframe fits any height. */
  i {
    width: 7px;
    background: linear-gradient(var(--colour, #ffd21f) 11px, #0000 0);
    opacity: 0;
    animation: flutter 1.5s 0.2s ease-in backwards;
  }
  i:nth-child(2n) {
    --colour: #58d0ff;
    --lean: -50deg;

    animation-duration: 2s;
  }
  i:nth-child(3n) {
    --colour: #7be04e;

    animation-delay: 0.55s;
  }
  i:nth-child(5n + 1) {
    --colour: #fff;

    animation-delay: 0.8s;
  }
  .tag,
  fusion-purse {
    position: absolute;
    z-index: 1;
    top: 8px;
  }
  .tag {
    left: 8px;
    padding-block: 4px;
    font-size: 16px;
  }
  fusion-purse {
    right: 8px;
  }
  .gift {
    position: absolute;
    top: 46px;
    right: 8px;
    display: grid;
    gap: 1px;
    padding: 4px 7px;
    border-radius: 12px;
    background: color-mix(in srgb, var(--_shade-2) 85%, transparent);
    font-size: 14px;
  }
  .guardian {
    position: relative;
    width: 2.4em;
    margin-bottom: -0.35em;
  }
  .rating {
    display: flex;
    gap: 0.08em;
  }
  .socket {
    position: relative;
    width: 1em;
    rotate: -12deg;
  }
  .socket:nth-child(2) {
    rotate: none;
    scale: 1.18;
  }
  .socket:last-child {
    rotate: 12deg;
  }
  .socket > svg {
    filter: grayscale(1) brightness(0.3);
  }
  .earned {
    position: absolute;
    inset: 0;
  }
  .score {
    position: relative;
    display: flex;
    gap: 14px;
    align-items: baseline;
    justify-content: center;
    justify-self: stretch;
    margin-top: 0.1em;
    padding: 6px;
    border-radius: 0 0 16px 16px;
    background: color-mix(in srgb, var(--_shade-2) 85%, transparent);
    font-size: 14px;
  }
  .score b {
    font-size: 21px;
  }
  .record {
    color: #ffe03d;
  }

  /* The dragon gives its place up so that the way on stays in sight. */
  @container game ((max-height: 580px) and (max-width: 699px)) or (max-height: 479px) {
    .showcase {
      padding-top: 34px;
    }
    .guardian {
      display: none;
    }
    .gift {
      top: 41px;
      padding-block: 1px;
      font-size: 12px;
    }
  }
  @container game (min-width: 700px) and (min-height: 480px) {
    .showcase {
      grid-row: span 2;
      margin-bottom: 18px;
      padding-top: 34px;
      font-size: clamp(50px, 13cqh, 88px);
    }
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
  @keyframes flutter {
    from {
      opacity: 1;
      transform: translateY(-20px) skewY(var(--lean, 50deg));
    }
    to {
      opacity: 1;
      transform: translateY(100%) rotateY(720deg);
    }
  }
`;
