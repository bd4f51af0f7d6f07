import { css } from 'lit';

export const roadStyles = css`
  .road {
    display: block;
  }
  .road > li > * {
    position: absolute;
    top: calc(var(--y) * var(--u));
    left: calc(50% + var(--x) * var(--u));
    translate: -50% -50%;
  }
  .road :focus-visible {
    box-shadow: 0 0 0 8px var(--_shade-1);
  }
  .node {
    --face: #ffd21f;
    --lip: #c9760f;
    --rim: #fffaf0;

    width: 3.9em;
    height: 3.6em;
    border-radius: 50%;
    color: #3d2200;
  }
  .node.won {
    --face: #d81f66;
    --lip: #8f1048;

    color: #fff;
  }
  .node.locked {
    --face: #6b6190;
    --lip: var(--_shade-4);
    --rim: #d9cdea;

    color: #fff;
  }
  .node.boss {
    --rim: #ffc21f;

    width: 4.7em;
    height: 4.2em;
  }
  .node.boss:not(.won) {
    --face: #b3131f;
    --lip: #66091c;

    color: #fff;
  }
  .node.boss.locked {
    --face: #5a2450;
  }
  .disc {
    position: absolute;
    inset: 0 0 0.18em;
    display: grid;
    place-items: center;
    border: 0.15em solid var(--rim);
    border-radius: 50%;
    background: radial-gradient(90% 50% at 50% 0, #fff5, #fff2 70%, #fff0 72%) var(--face);
    box-shadow:
      inset 0 -0.14em 0 var(--lip),
      0 0.16em 0 color-mix(in srgb, var(--rim) 65%, #7a3a1c),
      0 0 0 2px var(--_ink),
      0 0.16em 0 2px var(--_ink),
      0 0.36em 0.1em 2px color-mix(in srgb, var(--_shade-1) 25%, transparent);
    font-size: 1.6em;
    transition: translate 60ms;
  }
  .boss .disc {
    font-size: 1.9em;
  }
  :is(.won, .locked, .boss) .disc {
    text-shadow: 0 0.07em 0 var(--lip);
  }
  .node:active .disc {
    translate: 0 0.14em;
  }
  .node[aria-current]:not(.locked, .won)::before {
    content: '';
    position: absolute;
    inset: -0.7em;
    border: 0.3em solid #fff;
    border-radius: 50%;
    background: #fff6;
    animation: beckon 1.6s ease-out infinite var(--_idle, running);
  }
  .padlock {
    position: absolute;
    top: -0.4em;
    right: -0.55em;
    width: 1.6em;
  }
  .earned,
  .tally {
    position: absolute;
    top: 80%;
    left: 50%;
    display: flex;
    translate: -50%;
  }
  .earned .icon {
    width: 1.7em;
    margin-inline: -0.06em;
  }
  .earned .icon:nth-child(odd) {
    translate: 0 -0.3em;
    rotate: 16deg;
  }
  .earned .icon:last-child {
    rotate: -16deg;
  }
  .tally,
  .caption {
    display: flex;
    gap: 0.2em;
    align-items: center;
    padding: 0.1em 0.5em;
    border: 2px solid var(--_shade-7);
    border-radius: 1em;
    background: var(--_shade-2);
    color: #fff;
    font-size: max(12px, 0.85em);
    white-space: nowrap;
  }
  .tally {
    top: 92%;
  }
  :is(.tally, .caption) .icon {
    width: 1.15em;
    margin-left: -0.2em;
  }
  .gate {
    position: absolute;
    top: calc(100% + 0.9em);
    left: calc(50% + var(--x) * var(--u));
    width: 6.5em;
    translate: -50%;
  }
  .gate .tally {
    top: 74%;
  }
  fusion-boss-figure {
    position: absolute;
    bottom: 62%;
    left: 50%;
    width: 10.4em;
    translate: -50%;
  }
  .marker {
    width: 6.2em;
    pointer-events: none;
    animation: land 600ms cubic-bezier(0.34, 1.56, 0.64, 1);
  }
  .marker > * {
    scale: var(--facing) 1;
  }
  .prize {
    position: relative;
    display: grid;
    justify-items: center;
    border-radius: 1em;
  }
  .box {
    width: 4.2em;
    margin-bottom: -0.4em;
  }
  .box svg {
    width: 100%;
    height: auto;
  }
  .caption {
    position: relative;
  }
  .ready::before {
    content: '';
    position: absolute;
    inset: -1.4em -1.6em -0.6em;
    background: radial-gradient(closest-side, #fffbe0 30%, #ffe14d99 60%, #ffe14d00);
    pointer-events: none;
  }
  .ready .box {
    position: relative;
    transform-origin: 50% 90%;
    animation: rattle 1.8s infinite var(--_idle, running);
  }
  .ready .caption {
    border-color: #fff;
    background: #0f7a35;
    font-size: 1em;
  }
  @keyframes beckon {
    from {
      scale: 0.7;
    }
    to {
      scale: 1.25;
      opacity: 0;
    }
  }
  @keyframes land {
    from {
      transform: translateY(-2.5em);
      opacity: 0;
    }
  }
  @keyframes rattle {
    10%,
    30% {
      transform: rotate(-7deg) scale(1.08);
    }
    20%,
    40% {
      transform: rotate(7deg) scale(1.08);
    }
    50% {
      transform: none;
    }
  }
`;
