import { css } from 'lit';

export const titleStyles = css`
  .title {
    position: relative;
    display: grid;
    grid-template: 'logo' auto 'cast' minmax(0, 1fr) 'picker' auto 'play' auto / 100%;
    justify-items: center;
    height: 100%;
    padding: 0.9em 0 0.5em;
    font-size: clamp(11px, min(100cqw / 23.4, 100cqh / 41), 28px);
  }
  .vista {
    grid-row: logo / cast;
    bottom: 1em;
    height: 100%;
  }
  slot {
    position: absolute;
    z-index: 2;
    top: 8px;
    left: 8px;
    display: flex;
  }
  vira-mute {
    position: absolute;
    right: 8px;
    bottom: 8px;
  }

  /* A dark shelf, so that the yellow button does not stand on yellow lava. */
  .shelf {
    position: absolute;
    inset: auto calc(50% - 7.4em) 0;
    height: 6.1em;
  }
  header {
    grid-area: logo;
    position: relative;
    display: grid;
    justify-items: center;
  }
  .gems {
    display: flex;
    gap: 0.25em;
    margin-top: 44px;
  }
  .gems .icon {
    width: 2em;
    animation: bob 1.5s ease-in-out infinite alternate;
  }
  .gems .icon:nth-child(even) {
    animation-direction: alternate-reverse;
  }
  h2 {
    display: grid;
    margin: 0.05em 0 0.25em;
    color: #ffd21f;
    font: inherit;
    font-size: 3.7em;
    line-height: 0.9;
    text-align: center;
    rotate: -3deg;
    paint-order: stroke;
    -webkit-text-stroke: 0.17em #3a1430;
    text-shadow:
      0.04em 0.14em 0 #3a1430,
      -0.04em 0.14em 0 #3a1430;
  }
  h2 span:first-child {
    z-index: 1;
  }
  h2 span:last-child {
    color: #fff4dc;
  }
  header .sentence {
    padding: 0.15em 0.8em;
    border-radius: 1em;
    background: #2c1345c0;
  }

  .cast {
    grid-area: cast;
    position: relative;
    width: min(100%, 25em);
  }
  fusion-dragon {
    position: absolute;
    bottom: 0.9em;
  }
  .guardian {
    left: 42%;
    height: min(100% - 0.6em, 17em);
    translate: -50%;
    scale: -1 1;
  }
  .baby {
    left: -5%;
    z-index: 1;
    height: min(55%, 8em);
    scale: -1 1;
  }
  .cub {
    right: -1%;
    height: min(66%, 10em);
  }

  .picker {
    grid-area: picker;
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5em;
    width: min(100% - 1em, 23em);
  }
  .picker .button {
    flex: none;
  }
  .card {
    display: grid;
    flex: 1;
    align-content: space-evenly;
    justify-items: center;
    min-height: 9.4em;
    padding: 1em 0.6em 0.3em;
  }
  .card .tag {
    font-size: 1.15em;
    font-weight: inherit;
  }
  .record {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .record > :first-child {
    font-size: 1.7em;
  }
  .record > .icon {
    width: 1em;
  }
  .best {
    font-size: max(12px, 0.85em);
  }
  .button.play {
    grid-area: play;
    width: 5.6em;
    margin-top: 0.6em;
    font-size: 2.1em;
  }
  .play[aria-busy='true'] {
    animation: bob 0.25s ease-in-out infinite alternate;
  }
  @keyframes bob {
    to {
      transform: translateY(-0.2em);
    }
  }

  @container (min-aspect-ratio: 0.95) {
    .title {
      grid-template:
        'cast .' 1fr 'cast logo' auto 'cast picker' auto 'cast play' auto 'cast .' 3fr / minmax(
          0,
          32em
        )
        24em;
      justify-content: center;
      padding: 0 1em;
      font-size: clamp(11px, min(100cqw / 48, 100cqh / 35), 28px);
    }
    .vista {
      grid-row: auto;
      bottom: 26%;
      left: -14%;
      height: 74%;
    }
    .cast {
      width: 100%;
      margin-bottom: 3.6em;
    }
    .guardian {
      left: 30%;
      height: min(100%, 21em, 42cqw);
    }
    .baby {
      left: auto;
      right: 24%;
      scale: none;
      height: min(30%, 7em, 14cqw);
    }
    .cub {
      right: -4%;
      height: min(40%, 10em, 19cqw);
    }
    .gems {
      margin-top: 0;
    }
    .picker {
      margin-top: 2.2em;
    }
    .shelf {
      display: none;
    }
    .lake {
      height: 8.4em;
    }
    slot {
      top: 14px;
      left: 14px;
    }
    vira-mute {
      inset: 14px 14px auto auto;
    }
  }
`;
