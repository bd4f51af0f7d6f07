import { css } from 'lit';

export const hudStyles = css`
  .hud .plaque {
    display: grid;
    place-items: center;
    height: 3.5em;
    padding-top: 0.35em;
  }
  .moves {
    flex: 0 0 4.6em;
  }
  .moves b {
    font-size: 2.3em;
    line-height: 1;
  }
  .moves.few b {
    color: #c4122f;
  }
  .targets {
    flex: 1 1 auto;
    padding-inline: 0.3em;
  }
  .score {
    flex: 1 1 6em;
    align-content: center;
    gap: 0.2em;
    line-height: 1;
  }
  .score b {
    font-size: 1.1em;
  }
  .meter {
    position: relative;
    width: calc(100% - 1.5em);
    height: 0.72em;
    margin-right: 0.4em;
    border: 0.12em solid #4a2060;
    border-radius: 1em;
    background: #4a2060;
  }
  .meter .fill {
    height: 100%;
    border-radius: 1em;
    background: linear-gradient(#b6f23a, #35b82e);
    transform-origin: 0;
  }
  .marks {
    position: absolute;
    inset: -0.47em -0.6em auto 0.6em;
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    justify-items: end;
  }
  .marks .icon {
    width: 1.35em;
  }

  .kit {
    display: flex;
    padding: 0 0.5em 0.4em;
  }
  .kit .shelf {
    position: absolute;
    inset: 1.6em 0 0;
  }
  .booster {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.3em;
    width: 5em;
    min-width: 44px;
    border-radius: 1em;
  }
  .booster .plaque {
    width: 3.3em;
    padding: 0.2em;
    border-radius: 50%;
    transition: translate 60ms;
  }
  .booster:active .plaque {
    translate: 0 0.2em;
  }
  .booster .count {
    position: absolute;
    right: -0.8em;
    bottom: -0.35em;
    width: 1.5em;
    border: 0.12em solid #fff;
    border-radius: 1em;
    background: #0f7a35;
    color: #fff;
    font-size: max(11px, 0.85em);
    line-height: 1.26;
  }
  .booster.spent .icon {
    opacity: 0.35;
  }
  .booster.spent .count {
    background: #5d5070;
  }
  .booster .name {
    font-size: max(11px, 0.86em);
    line-height: 1.2;
  }
  .note {
    position: absolute;
    z-index: 2;
    bottom: 6em;
    left: 50%;
    width: max-content;
    max-width: min(90%, 20em);
    padding: 0.6em 0.9em;
    translate: -50%;
    pointer-events: none;
    opacity: 0;
    animation: linger 3.5s;
  }
  @keyframes linger {
    4%,
    92% {
      opacity: 1;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .note {
      opacity: 1;
    }
  }

  .meter .fill {
    transition: scale 0.35s;
  }
  .moves.few b {
    animation: throb 0.6s ease-in-out infinite alternate;
  }
  @keyframes throb {
    to {
      scale: 1.14;
    }
  }

  @container (min-aspect-ratio: 0.95) {
    .hud .plaque {
      flex: none;
      height: auto;
      min-height: 4.2em;
      padding-block: 0.8em 0.4em;
    }
    .goals {
      flex-wrap: wrap;
    }
    .moves b {
      font-size: 2.9em;
    }
    .score b {
      font-size: 1.5em;
    }
    .kit {
      flex-direction: column;
      gap: 0.5em;
      padding: 0.9em 0.7em 0.7em;
    }
    .kit .shelf {
      inset: 0;
      border-bottom: 0.1em solid #a874d6;
      border-radius: 1.2em;
    }
  }
`;
