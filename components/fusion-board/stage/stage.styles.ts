import { css } from 'lit';

export const stageStyles = css`
  .stage {
    /* Everything but the board is measured in em, and the board takes the room that is left. */
    --around: 17.2em;
    --cell: min((100cqw - 1.4em) / var(--columns), (100cqh - var(--around)) / (var(--rows) + 0.9));
    position: relative;
    display: grid;
    grid-template: 'hud' auto 'perch' minmax(0, 1fr) 'board' auto 'kit' auto / 100%;
    justify-items: center;
    height: 100%;
    font-size: clamp(11px, min(100cqw / 23.4, 100cqh / 39), 28px);
  }
  .stage.fight {
    --around: 18.4em;
  }
  .vista {
    grid-row: hud / perch;
    bottom: -0.5em;
    height: calc(100% + 0.5em);
    min-height: 11em;
  }
  .hud {
    grid-area: hud;
    position: relative;
    display: flex;
    gap: 0.5em;
    width: min(100%, 26em);
    padding: 0.95em 0.55em 0;
  }
  .perch {
    grid-area: perch;
    position: relative;
    width: min(100%, 26em);
  }
  /* Breathing and blinking would take half of each frame from a cascade. */
  .busy :is(.perch, .moves) {
    --_idle: paused;
  }
  .perch fusion-dragon {
    position: absolute;
    bottom: calc(0.1em + var(--plate, 0em));
    left: 0.2em;
    height: min(100% + 0.4em - var(--plate, 0em), 9.6em);
    /* The rig faces left, and the board is to its right. */
    scale: -1 1;
  }
  /* The player's own dragon stands on its name plate, which would hide half of a small one. */
  .own {
    --plate: 1.5em;
  }
  .fight .perch fusion-dragon {
    height: min(100% - 5.9em - var(--plate, 0em), 8em);
  }
  .coach,
  .aside {
    position: absolute;
    z-index: 2;
    display: grid;
    pointer-events: none;
  }
  .coach {
    --margin: max(0.55em, 50% - 12.45em);
    grid-area: perch;
    z-index: 3;
    inset: 0.9em var(--margin) 1em calc(var(--margin) + 9.3em);
    align-items: center;
  }
  .fight .coach {
    inset: auto var(--margin) -2.2em;
  }
  .aside {
    bottom: 0.3em;
    left: 0.55em;
    grid-auto-flow: column;
    align-items: end;
  }
  /* The bonus, once opened, lies over any advice. */
  .aside:has(fusion-companion:focus-within) {
    z-index: 4;
  }
  ::slotted(*) {
    pointer-events: auto;
  }
  fusion-grid {
    grid-area: board;
    position: relative;
    z-index: 1;
    width: calc(var(--cell) * var(--columns));
  }
  /* Tiles are sharper on whole pixels. */
  @supports (width: round(1px, 1px)) {
    fusion-grid {
      width: calc(round(down, var(--cell), 1px) * var(--columns));
    }
  }
  .kit {
    grid-area: kit;
    position: relative;
    z-index: 2;
    display: grid;
    align-items: end;
    min-height: 5.6em;
    margin-top: 1em;
  }
  .pause.button,
  .mute {
    position: absolute;
    bottom: 8px;
  }
  .mute {
    left: 4px;
  }
  .pause.button {
    right: 4px;
  }

  /* No room above the board: the dragon stands among the counters, and advice goes below. */
  @container (max-height: 620px) and (min-aspect-ratio: 0.6) and (max-aspect-ratio: 0.95) {
    .stage:not(.fight) {
      --around: 11.6em;
      font-size: clamp(11px, min(100cqw / 26.5, 100cqh / 39), 28px);
    }
    .stage:not(.fight):has(.own) {
      --around: 13.4em;
    }
    .stage:not(.fight) .hud {
      padding-left: 4.8em;
    }
    .stage:not(.fight) .perch {
      grid-row: hud / perch;
    }
    .stage:not(.fight) .perch fusion-dragon {
      left: -0.6em;
      height: 6.2em;
    }
    .coach,
    .fight .coach {
      grid-area: kit;
      inset: auto 54px 0.6em;
    }
    .coach:has(~ .kit:focus-within),
    .fight .perch fusion-dragon {
      display: none;
    }
  }

  @container (min-aspect-ratio: 0.95) {
    .stage {
      --cell: min((100cqw - 21em) / var(--columns), (100cqh - 3em) / (var(--rows) + 0.9));
      grid-template:
        'hud board kit' auto 'perch board kit' minmax(0, 1fr) / minmax(0, 1fr)
        auto minmax(0, 1fr);
      column-gap: 1.5em;
      font-size: clamp(11px, min(100cqw / 52, 100cqh / 34), 26px);
    }
    .vista {
      grid-row: auto;
      bottom: 24%;
      left: 29%;
      height: 58%;
    }
    .hud {
      flex-direction: column;
      justify-self: end;
      gap: 1.3em;
      width: min(10em, 100% - 0.6em);
      padding: 1.7em 0 0;
    }
    .perch {
      width: 100%;
    }
    .perch fusion-dragon {
      inset: auto -1em 2.2em auto;
      height: min(100% - 2.6em, 15em, 21cqw);
    }
    /* The boss takes the dragon's place. */
    .fight .perch fusion-dragon {
      display: none;
    }
    .coach,
    .fight .coach {
      grid-area: kit;
      inset: auto auto 74px 0;
      width: min(13em, 100% - 0.6em);
    }
    .aside {
      inset: auto 0 0.5em auto;
      grid-auto-flow: row;
      justify-items: start;
    }
    /* The player's own dragon faces the boss from across the board. */
    .fight .own {
      grid-area: kit;
      margin-bottom: 64px;
    }
    .fight .own fusion-dragon {
      display: block;
      inset: auto auto 2.3em 3em;
      height: min(100% - 25.4em, 8em);
      scale: none;
    }
    .fight .own .aside {
      inset: auto auto 0.3em 0;
    }
    .fight .own fusion-companion {
      --_opens: auto auto 100% 0;
    }
    fusion-companion {
      --_opens: auto 0 100% auto;
    }
    /* A rock to stand on, out here beside the board. */
    .perch fusion-dragon::before {
      content: '';
      position: absolute;
      inset: 86% 6% -13% 16%;
      background: linear-gradient(var(--_shade-3), #6e3568 68%, var(--_shade-2) 0);
      clip-path: polygon(0 45%, 16% 5%, 66% 0, 100% 35%, 94% 80%, 58% 100%, 12% 88%);
    }
    fusion-grid {
      align-self: center;
    }
    .kit {
      place-self: start;
      margin-top: 2em;
    }
    .pause.button,
    .mute {
      inset: auto 14px 14px auto;
    }
    .mute {
      right: 68px;
    }
  }
`;
