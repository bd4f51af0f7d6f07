import { css } from 'lit';

export const kitStyles = css`
  :host {
    position: relative;
    z-index: 2;
    display: block;
  }
  .kit {
    position: relative;
    display: flex;
    padding: 0 0.4em 0.4em;
    color: #fff;
  }
  .shelf {
    position: absolute;
    inset: 1.6em 0 0;
  }
  .booster {
    position: relative;
    display: flex;
    flex-direction: column-reverse;
    align-items: center;
    gap: 0.4em;
    width: 5em;
    min-width: 44px;
    border-radius: 1em;
    -webkit-touch-callout: none;
  }
  .b .booster {
    width: 4.05em;
  }
  .name {
    font-size: max(11px, 0.86em);
    line-height: 1.2;
  }
  .medal {
    width: 3.3em;
    height: 3.3em;
    padding: 0.22em;
    border-radius: 50%;
    transition: translate 60ms;
  }
  .medal > .icon {
    width: 100%;
  }
  .booster:active .medal {
    translate: 0 0.2em;
  }
  .sent .medal {
    animation: swell 0.3s ease-out;
  }
  .booster[aria-disabled='true']:not(.running, [value='revive']) .medal > .icon {
    opacity: 0.4;
  }
  .running .medal {
    background: radial-gradient(#fff6b0, #ffc21f);
  }

  .ring {
    position: absolute;
    inset: -0.26em;
    width: calc(100% + 0.52em);
    rotate: -90deg;
    fill: none;
    stroke: #3fd0ff;
    stroke-linecap: butt;
    stroke-width: 2;
  }
  .running .ring {
    stroke: #ff5a3c;
  }
  .ring .track {
    stroke: var(--_ink);
  }
  .ring circle[pathLength] {
    stroke-dasharray: 1;
    stroke-dashoffset: calc(1px - var(--left) * 1px);
  }
  .seconds {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    font-size: 1.6em;
  }

  .badge {
    position: absolute;
    bottom: -0.55em;
    left: 50%;
    display: flex;
    justify-content: center;
    min-width: 1.55em;
    padding-inline: 0.3em;
    translate: -50%;
    border: 0.12em solid #fff;
    border-radius: 1em;
    background: var(--_shade-4);
    color: #fff;
    font-size: max(11px, 0.85em);
    font-variant-numeric: tabular-nums;
    line-height: 1.3;
  }
  .stock {
    bottom: -0.35em;
    left: 90%;
    background: #0f7a35;
  }
  .cost {
    padding-left: 0.05em;
  }
  .time,
  .buff {
    background: #b8240f;
  }
  .buff {
    position: absolute;
    bottom: calc(100% - 1.4em);
    left: calc(100% - 0.6em);
    display: flex;
    align-items: center;
    gap: 0.15em;
    padding: 0.1em 0.45em 0.1em 0.15em;
    border: 0.12em solid #fff;
    border-radius: 1em;
    font-size: max(11px, 0.8em);
    font-variant-numeric: tabular-nums;
  }
  .buff .icon {
    width: 1.3em;
  }

  .bubble {
    --_focus: var(--_ink);

    position: absolute;
    z-index: 1;
    bottom: calc(100% + 0.7em);
    left: 50%;
    width: max-content;
    max-width: min(88cqw, 15em);
    padding: 0.6em 0.9em;
    translate: -50%;
    font: 700 max(13px, 0.88em) / 1.3 var(--_font-text);
    text-align: center;
    text-wrap: balance;
    pointer-events: none;
    animation: swell 0.18s ease-out;
  }
  .bubble b {
    display: block;
    color: var(--_shade-5);
    font: 400 1.3em/1.2 var(--_font-display);
  }
  .note {
    opacity: 0;
    animation: linger 3.5s;
  }
  .confirmation {
    display: grid;
    gap: 0.6em;
    max-width: min(92cqw, 23em);
    pointer-events: auto;
  }
  .purse {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.35em;
    margin-top: 0.35em;
  }
  .short {
    color: #b3132f;
  }
  .choices {
    display: flex;
    gap: 0.5em;
  }
  .choices .button {
    flex: auto;
    padding-inline: 0.6em;
    font-size: 1.2em;
    white-space: nowrap;
  }

  @container (min-aspect-ratio: 0.95) {
    .kit {
      flex-direction: column;
      gap: 0.5em;
      padding: 0.9em 0.7em 0.7em;
    }
    .b .booster {
      width: 5em;
    }
    .shelf {
      inset: 0;
      border-bottom: 0.1em solid var(--_shade-7);
      border-radius: 1.2em;
    }
    .buff {
      inset: calc(100% + 0.6em) auto auto 50%;
      translate: -50%;
    }
    .bubble {
      inset: 50% calc(100% + 0.6em) auto auto;
      translate: 0 -50%;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .note {
      opacity: 1;
    }
  }
  @keyframes swell {
    40% {
      scale: 1.1;
    }
  }
  @keyframes linger {
    4%,
    92% {
      opacity: 1;
    }
  }
`;
