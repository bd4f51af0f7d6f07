import { css } from 'lit';

/** The palette, the type scale and the page around the card. Container units stand in for `vw`. */
export const stageStyles = css`
  .root {
    --plum: #1b0f2b;
    --surface: #2a1740;
    --text: #fff4fa;
    --pink: #ff4fa3;
    --lime: #c6ff3d;
    --muted: #b79cc9;
    --spring: cubic-bezier(0.34, 1.56, 0.64, 1);
    --display: 'Vira Comfortaa', 'Trebuchet MS', sans-serif;
    --_focus: var(--text);

    container-type: inline-size;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    min-height: 100%;
    background: var(--plum);
    color: var(--text);
    font:
      500 17px/1.5 'Vira Quicksand',
      'Trebuchet MS',
      sans-serif;
  }
  .turbo {
    --mode: var(--pink);
  }
  .normal {
    --mode: var(--lime);
  }
  .label {
    font:
      600 12px/1.5 'Vira Quicksand',
      'Trebuchet MS',
      sans-serif;
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }
  .strut,
  .stage {
    grid-area: 1 / 1;
  }
  .stage {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 20px;
    width: min(100%, 640px);
    margin: 0 auto auto;
    padding: 28px 16px 36px;
  }
  header,
  .about {
    padding-inline: 8px;
  }
  h1,
  h2 {
    font: 700 clamp(24px, 4cqw, 36px) / 1.1 var(--display);
    letter-spacing: -0.02em;
    overflow-wrap: anywhere;
  }
  h1 {
    display: flex;
    flex-direction: column-reverse;
    gap: 8px;
    color: var(--pink);
    font-size: clamp(32px, 6cqw, 64px);
  }
  /* Round letters look indented unless they overshoot the margin a little. */
  .name {
    margin-left: -0.04em;
  }
  h1 .label {
    color: var(--lime);
  }
  .promise {
    margin-top: 6px;
    font-weight: 600;
  }
  .notice,
  .honesty {
    color: var(--muted);
  }
  .notice {
    position: relative;
    margin-top: 14px;
    font-weight: 600;
    text-align: center;
    text-wrap: balance;
  }
  .about {
    display: grid;
    gap: 16px;
    justify-items: start;
  }
  .jogadas .honesty {
    display: none;
  }
  .divider {
    width: 120px;
    fill: none;
    stroke: var(--pink);
    stroke-width: 4;
    stroke-linecap: round;
  }
  .modes {
    display: grid;
    gap: 12px;
    list-style: none;
  }
  .modes li {
    display: flex;
    gap: 14px;
    align-items: center;
  }
  .modes .label {
    display: block;
    color: var(--mode);
  }
  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 56px;
    height: 52px;
    border-radius: 58% 42% 52% 48% / 48% 56% 44% 52%;
    background: var(--mode);
    color: var(--plum);
  }
  .paw {
    flex: none;
    height: 24px;
    fill: none;
    stroke: currentColor;
    stroke-width: 3.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .step {
    justify-self: stretch;
    min-height: 56px;
    margin-top: 6px;
    padding: 0 36px;
    border-radius: 99px;
    background: var(--pink);
    color: var(--plum);
    font: 700 17px var(--display);
    transition: scale 300ms var(--spring);
  }
  .jogadas .step {
    justify-self: center;
    min-height: 48px;
    margin: 0;
    padding: 0 24px;
    background: var(--surface);
    color: var(--text);
  }
  .step:active {
    scale: 0.96;
  }
  .drifter {
    position: absolute;
    animation: drift 12s ease-in-out infinite;
  }
  .drifter.plum {
    top: -22cqw;
    right: -24cqw;
    width: 62cqw;
    fill: var(--surface);
  }
  .drifter.pink {
    top: -8cqw;
    right: -9cqw;
    width: 20cqw;
    fill: var(--pink);
    animation-delay: -4s;
  }
  .drifter.lime {
    bottom: 2cqw;
    left: -20cqw;
    width: 24cqw;
    fill: var(--lime);
    animation-delay: -8s;
  }
  @keyframes drift {
    50% {
      transform: translate(-3%, 4%) rotate(12deg);
    }
  }

  @container (min-width: 960px) {
    .stage {
      grid-template-columns: minmax(0, 5fr) minmax(0, 7fr);
      gap: 12px 56px;
      width: min(100%, 1240px);
      margin: auto;
      padding: 92px 64px 48px;
    }
    header {
      align-self: end;
    }
    .promise {
      margin-top: 12px;
      font-size: 22.66px;
    }
    .machine {
      grid-area: 1 / 2 / 3;
      align-self: center;
    }
    .about {
      align-self: start;
    }
    .jogadas .honesty {
      display: block;
    }
    .stage .step {
      justify-self: start;
    }
    .drifter.plum {
      inset: -22cqw auto auto -14cqw;
      width: 36cqw;
    }
    .drifter.pink {
      inset: auto -8.5cqw 1cqw auto;
      width: 12cqw;
    }
    .drifter.lime {
      bottom: 3cqw;
      left: -7.5cqw;
      width: 11cqw;
    }
  }
`;
