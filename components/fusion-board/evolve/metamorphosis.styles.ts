import { css } from 'lit';

export const metamorphosisStyles = css`
  :host {
    position: absolute;
    inset: 0;
    z-index: 2;
  }
  .scene {
    display: grid;
    grid-template-rows: auto minmax(185px, max-content) auto;
    place-content: center;
    justify-items: center;
    gap: 10px;
    height: 100%;
    padding: var(--_top) 16px var(--_bottom);
    overflow: clip;
    background: radial-gradient(circle at 50% 36%, var(--deep), var(--_shade-1) 70%);
    color: #fff;
  }
  .show {
    position: relative;
    width: 1em;
    height: 1em;
    font-size: min(74cqw, max(120px, 100cqh - 400px), 360px);
  }
  .show > *,
  .whirl > * {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .whirl.pair {
    animation: spin 1.5s cubic-bezier(0.7, 0, 0.9, 0.6) both;
  }
  .whirl fusion-dragon {
    --side: 0;

    animation: merge 1.5s ease-in both;
  }
  .pair fusion-dragon {
    --side: -1;
  }
  .pair fusion-dragon + fusion-dragon {
    --side: 1;
  }
  .shard,
  .show > .spark {
    inset: 43%;
  }
  .shard {
    animation: gather 1.1s calc(var(--n) * 0.2s) ease-in both;
  }
  .core,
  .flash {
    border-radius: 50%;
    background: radial-gradient(closest-side, #fff 45%, var(--light) 62%, #fff0);
  }
  .core {
    animation: swell 1.6s ease-in both;
  }
  .flash {
    opacity: 0;
    animation: flash 0.6s ease-out;
  }
  .show > .rays {
    inset: -45%;
    background: repeating-conic-gradient(var(--light) 0 10deg, #0000 0 30deg);
    mask: radial-gradient(closest-side, #000a 10%, #0000);
    animation: spin 90s linear infinite;
  }
  .born {
    animation: pop 0.6s cubic-bezier(0.2, 1.7, 0.5, 1);
  }
  .spark {
    background: #ffe45c;
    clip-path: polygon(50% 0, 60% 40%, 100% 50%, 60% 60%, 50% 100%, 40% 60%, 0 50%, 40% 40%);
    opacity: 0;
    animation: scatter calc(0.7s + var(--n) * 0.15s) ease-out;
  }
  .news {
    position: relative;
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 5px;
    max-width: 360px;
    font-size: 17px;
  }
  .news > * {
    animation: pop 0.35s 0.2s ease-out backwards;
  }
  h3 {
    color: #ffe45c;
    font: inherit;
    font-size: 36px;
    line-height: 1;
    text-shadow: 0 3px 0 var(--_shade-1);
  }
  .power {
    font-size: 21px;
  }
  .power b {
    color: #8dff7a;
  }
  .sentence {
    font-size: 14px;
  }
  .button {
    min-width: 180px;
    height: 50px;
  }

  @keyframes spin {
    to {
      rotate: 3turn;
    }
  }
  @keyframes merge {
    from {
      transform: translateX(calc(var(--side) * 32%)) scale(0.62);
    }
    to {
      transform: scale(0.3);
    }
  }
  @keyframes gather {
    from {
      opacity: 0;
      transform: rotate(var(--turn)) translateY(-0.65em);
    }
    25% {
      opacity: 1;
    }
    to {
      transform: rotate(calc(var(--turn) + 0.6turn)) translateY(0) scale(0.5);
    }
  }
  @keyframes swell {
    0%,
    35% {
      scale: 0;
    }
    88% {
      scale: 0.75;
    }
    to {
      scale: 1.5;
    }
  }
  @keyframes flash {
    from {
      opacity: 1;
      scale: 1.5;
    }
    to {
      scale: 3.5;
    }
  }
  @keyframes pop {
    from {
      opacity: 0;
      scale: 0.4;
    }
  }
  @keyframes scatter {
    from {
      opacity: 1;
      transform: rotate(var(--turn)) translateY(0);
    }
    70% {
      opacity: 1;
    }
    to {
      transform: rotate(var(--turn)) translateY(calc(-0.55em - var(--n) * 0.12em)) scale(0.5);
    }
  }
`;
