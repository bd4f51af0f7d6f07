import { css } from 'lit';

export const hudStyles = css`
  .hud .plaque {
    display: grid;
    place-items: center;
    height: 3.5em;
    padding-top: 0.35em;
    /* A figure that changes in mid-cascade lays out its own plaque, and nothing else. */
    contain: size layout style;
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
    flex: 1 0 8.6em;
  }
  .targets .goal {
    font-size: 1.25em;
  }
  .crowded .goals {
    gap: 0.8em;
  }
  .crowded .goal {
    flex-direction: column;
    gap: 0;
    font-size: 1em;
    line-height: 1;
    text-align: center;
  }
  .score {
    flex: 2 1 5.5em;
    align-content: center;
    gap: 0.2em;
    line-height: 1;
  }
  .score b {
    font-size: 1.1em;
  }
  .mode {
    flex: 1 0 7.4em;
  }
  .mode b {
    color: var(--_shade-5);
    font-size: 1.2em;
  }
  .mode + .score b {
    font-size: 1.65em;
  }
  .meter {
    position: relative;
    width: calc(100% - 1.5em);
    height: 0.72em;
    margin-right: 0.4em;
    border: 0.12em solid var(--_shade-3);
    border-radius: 1em;
    background: var(--_shade-3);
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

  .moves.few b {
    animation: throb 0.6s ease-in-out infinite alternate var(--_idle, running);
  }
  @keyframes throb {
    to {
      scale: 1.14;
    }
  }

  @container (min-aspect-ratio: 0.95) {
    .hud .plaque {
      flex: none;
      height: 4.6em;
      padding-block: 0.8em 0.4em;
    }
    .crowded .goal {
      font-size: 1.15em;
    }
    .moves b {
      font-size: 2.8em;
    }
    .score b {
      font-size: 1.5em;
    }
  }
`;
