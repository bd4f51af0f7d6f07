import { css } from 'lit';

export const styles = css`
  .screen {
    grid-template: 'bar' auto 'logo' auto 'pitch' minmax(0, 1fr) 'desk' auto / minmax(0, 1fr);
  }
  header {
    z-index: 1;
    grid-area: logo;
    justify-self: center;
    width: min(100cqw - 124px, 40cqh);
    margin-top: 4px;
  }
  .bar {
    z-index: 2;
    display: flex;
    grid-area: bar;
    align-items: center;
    gap: 6px;
    padding: 8px 8px 0;
  }
  .screen > [inert] {
    visibility: hidden;
  }
  .bar > * {
    flex: none;
  }
  .rails {
    z-index: 2;
    display: grid;
    grid-area: logo / logo / pitch / pitch;
    grid-auto-flow: column;
    grid-template-rows: auto auto;
    place-content: start space-between;
    gap: 6px;
    min-height: 0;
    padding: 8px;
  }
  .entry,
  .button.side {
    position: relative;
    display: grid;
    flex: none;
    place-content: center;
    place-items: center;
    gap: 2px;
    width: 56px;
    min-height: 50px;
    padding: 0;
    font: 12px / 1 var(--_font-display);
  }
  .entry {
    --_accent: initial;

    border: 1.5px solid var(--_panel-rim);
    border-radius: 14px;
    background: color-mix(in srgb, var(--_shade-1) 90%, transparent);
    color: #fff;
    box-shadow: 0 3px #0007;
  }
  .entry:active {
    translate: 0 3px;
  }
  .entry svg,
  .button.side svg {
    width: 22px;
    height: 22px;
    stroke-width: 2.4;
  }
  .entry svg {
    color: var(--_accent, #ffe03d);
  }
  .inbox {
    width: 44px;
    min-height: 44px;
    margin-left: auto;
    border-radius: 50%;
  }
  .inbox span {
    display: none;
  }
  i {
    position: absolute;
    inset: -5px -5px auto auto;
    min-width: 20px;
    border-radius: 10px;
    background: #d6124f;
    font: 13px / 20px var(--_font-display);
  }
  .button.side {
    --lip: 5px;

    align-self: stretch;
    border-radius: 14px;
    font-size: 13px;
  }
  select {
    position: absolute;
    inset: 0;
    width: 100%;
    font-size: 16px;
    opacity: 0;
    cursor: pointer;
  }
  .side:has(:focus-visible) {
    outline: 3px solid var(--_focus);
    outline-offset: 2px;
  }
  footer {
    display: flex;
    justify-content: center;
    gap: 16px;
    margin-block: -8px -16px;
  }
  a {
    color: var(--soft);
    font-size: 12px;
    line-height: 44px;
    white-space: nowrap;
  }

  .queues {
    --_accent: initial;

    display: flex;
    justify-self: center;
    border-radius: 22px;
    background: var(--_ink);
    color: #fff;
    box-shadow: inset 0 0 0 1.5px var(--_panel-rim);
    font: 17px / 34px var(--_font-display);
  }
  .queues label {
    position: relative;
    padding: 5px;
  }
  .queues input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: 22px;
    appearance: none;
    cursor: pointer;
  }
  .queues span {
    display: block;
    width: 104px;
    border-radius: 17px;
    color: var(--soft);
  }
  :checked + span {
    background: #fff;
    color: var(--night);
  }
  ::slotted(*) {
    height: min(18cqh, 112px);
    padding: 10px 16px;
  }
  header svg {
    overflow: visible;
    font-family: var(--_font-display);
  }

  .fan {
    position: absolute;
    inset: auto 0 calc(6 * var(--unit));
    display: flex;
    justify-content: center;
    gap: calc(14 * var(--unit));
  }
  .fan arena-card {
    width: calc(72 * var(--unit));
    border-radius: 12%;
    box-shadow: 0 6px 12px #032a1499;
    translate: 0 -7%;
  }
  .fan :first-child {
    rotate: -10deg;
    translate: none;
  }
  .fan :last-child {
    rotate: 10deg;
    translate: none;
  }

  .desk {
    gap: 8px;
    padding-block: 16px 12px;
  }
  .desk .aside {
    margin: 3px 0 2px;
    font-size: 14px;
  }
  .row > .primary {
    min-height: 54px;
  }
  .second {
    flex: 0 1 280px;
    min-height: 50px;
    padding-inline: 0.2em;
    font-size: clamp(17px, 5.2cqw, 20px);
  }
  .cancel {
    flex: 0 1 170px;
  }
  .dribble {
    align-items: end;
    height: 60px;
  }
  .dribble svg {
    width: 32px;
    animation: dribble 0.45s cubic-bezier(0.3, 0.7, 0.6, 1) infinite alternate;
  }
  .dribble :nth-child(2) {
    animation-delay: -0.15s;
  }
  .dribble :nth-child(3) {
    animation-delay: -0.3s;
  }
  .stalled svg {
    opacity: 0.5;
    animation: none;
  }
  @keyframes dribble {
    to {
      transform: translateY(-24px) rotate(70deg);
    }
  }

  .example {
    --_accent: initial;

    display: grid;
    grid-template-columns: repeat(2, minmax(0, 56px));
    gap: 3px;
    padding: 7px 7px 3px;
    border-radius: 14px;
    background: var(--_ink);
    color: #fff;
    text-align: center;
  }
  .example b {
    grid-column: 1 / -1;
  }
  b {
    display: block;
    color: var(--_accent, #ffe03d);
    font: 17px / 1.2 var(--_font-display);
  }
  ol {
    display: grid;
    gap: 8px;
    font-size: 14px;
    line-height: 1.25;
  }

  @container game (min-width: 700px) and (min-height: 480px) {
    .desk {
      grid-template-columns: minmax(150px, 1fr) auto minmax(250px, 1.1fr);
      grid-auto-flow: column;
      justify-content: center;
      align-items: center;
      gap: 8px 2cqw;
      padding: 24px max(20px, 50cqw - 490px) 16px;
    }
    .desk > * {
      grid-row: span 2;
    }
    .queues ~ *,
    .desk:has(footer) > :first-child,
    .dribble + .row:not(:last-child),
    .dribble + .row + .row {
      grid-row: auto;
    }
    .desk > footer {
      flex-wrap: wrap;
      gap: 0 16px;
      margin-block: 0;
      grid-area: 2 / 1;
    }
    .rails {
      gap: 10px;
      padding: 16px;
    }
    .rails .entry {
      gap: 5px;
      width: 84px;
      min-height: 72px;
      font-size: 16px;
    }
    .rails svg {
      width: 30px;
      height: 30px;
    }
    header {
      margin-top: -36px;
    }
    .desk h2 {
      font-size: clamp(21px, 2.3cqw, 28px);
    }
    .second {
      font-size: clamp(16px, 1.8cqw, 20px);
    }
  }
  @container game (min-width: 560px) and (max-height: 479px) {
    .screen {
      grid-template:
        'bar desk' auto 'logo desk' auto 'pitch desk' minmax(0, 1fr) / minmax(0, 1fr)
        auto;
    }
  }
`;
