import { css } from 'lit';

export const homeStyles = css`
  .home {
    position: relative;
    display: grid;
    grid-template:
      'corner corner corner' auto
      'left banner right' auto
      'left pet right' minmax(0, 1fr)
      'chests chests chests' auto
      'start start start' auto / 4.6em minmax(0, 1fr) 4.6em;
    height: 100%;
    padding: var(--_top) 0 var(--_bottom);
    font-size: clamp(11px, min(100cqw / 23.4, 100cqh / 45), 26px);
  }
  .home > :not(svg) {
    position: relative;
  }
  .vista {
    bottom: calc(var(--_bottom) + 14.4em);
    left: -12%;
    width: 135%;
    height: calc(100% - var(--_bottom) - 14.4em);
  }
  .lake {
    bottom: var(--_bottom);
    height: 14.6em;
  }
  .corner {
    grid-area: corner;
    display: flex;
    justify-content: space-between;
    padding: 3px 8px 0;
  }

  .banner {
    grid-area: banner;
    display: grid;
    gap: 0.3em;
    justify-items: center;
  }
  ::slotted(*) {
    width: min(100%, 12em);
    height: 3em;
  }
  h2 {
    display: grid;
    justify-items: center;
    color: #fff4dc;
    font: inherit;
    font-size: 1.85em;
    text-align: center;
    paint-order: stroke;
    -webkit-text-stroke: 0.2em var(--_ink);
    text-shadow: 0 0.14em 0 var(--_ink);
  }
  h2 .tag {
    font-size: max(11px, 0.48em);
    -webkit-text-stroke: 0;
    text-shadow: none;
  }
  .meter {
    position: relative;
    display: grid;
    place-items: center;
    width: 8.5em;
    height: max(18px, 1.35em);
  }
  .meter > span {
    position: absolute;
    inset: 0;
    overflow: clip;
    border: 2px solid var(--_panel-rim);
    border-radius: 1em;
    background: var(--_shade-2);
  }
  .meter i {
    display: block;
    height: 100%;
    background: linear-gradient(var(--_shade-6), var(--_shade-5));
  }
  .meter .icon {
    position: absolute;
    left: -0.8em;
    width: 2em;
  }
  .meter b {
    position: relative;
    font-size: max(12px, 0.9em);
  }
  .pet {
    grid-area: pet;
    place-self: end center;
    height: min(100%, 18em);
    aspect-ratio: 1;
    translate: -1.8em;
    border-radius: 30%;
  }
  .guardian {
    position: absolute;
    inset: 0;
    scale: -1 1;
  }

  .rail {
    display: flex;
    flex-direction: column;
    gap: 0.7em;
    align-items: center;
    padding-top: 0.7em;
    pointer-events: none;
  }
  .left {
    grid-area: left;
  }
  .right {
    grid-area: right;
  }
  .shortcut {
    position: relative;
    display: grid;
    justify-items: center;
    pointer-events: none;
  }
  .entry {
    pointer-events: auto;
  }
  .entry .emblem {
    width: 3.4em;
    height: 3.4em;
    padding: 0.4em;
    border: 0.16em solid var(--_panel-rim);
    border-radius: 1.1em;
    background: linear-gradient(var(--_shade-6), var(--_shade-4));
    box-shadow: 0 0 0 0.1em var(--_ink);
  }
  .entry .name,
  .shortcut fusion-countdown {
    position: relative;
    padding: 0.05em 0.45em;
    border-radius: 1em;
    background: var(--_shade-2);
    font-size: max(11px, 0.78em);
  }
  .entry .name {
    margin-top: -0.5em;
  }
  .entry .badge {
    top: -6px;
    right: -4px;
  }
  .corner .entry {
    grid-template-columns: 36px 48px;
    height: 44px;
    padding: 0 5px 0 3px;
    border: 2px solid var(--_panel-rim);
    border-radius: 22px;
    background: linear-gradient(#c4213f, #7a1030);
  }
  .corner .emblem {
    width: 32px;
    height: 32px;
    padding: 0;
    border: 0;
    background: none;
    box-shadow: none;
  }
  .corner .shortcut fusion-countdown {
    position: absolute;
    inset: 22px 7px auto 41px;
    text-align: center;
  }
  .corner .shortcut :is(.name, fusion-countdown) {
    margin: 0;
    padding: 0;
    background: none;
    font-size: 13px;
  }

  .chests {
    grid-area: chests;
    display: flex;
    gap: 0.9em;
    justify-content: center;
    margin: 0.3em 0 0.8em;
    list-style: none;
  }
  .chest {
    display: grid;
    justify-items: center;
    width: 6em;
    padding-top: 0.3em;
    border: 0.14em solid var(--_shade-7);
    border-radius: 1.1em;
    background: linear-gradient(var(--_shade-4), var(--_shade-2));
    box-shadow: 0 0 0 0.12em var(--_shade-1);
  }
  .chest:active {
    translate: 0 2px;
  }
  .lid {
    width: 4em;
    transform-origin: 50% 90%;
  }
  .chest .tag {
    min-width: 5em;
    margin-bottom: -0.5em;
    font-size: max(12px, 0.9em);
  }
  .chest.ready {
    border-color: #ffe07a;
    background: radial-gradient(circle at 50% 45%, #ffe07a, #c8568c 55%, var(--_shade-4));
  }
  .ready .tag {
    background: #14803a;
  }
  .ready .lid {
    animation: rattle 2.4s infinite var(--_idle, running);
  }

  .start {
    grid-area: start;
    justify-self: center;
    display: grid;
    gap: 0.4em;
    justify-items: center;
    margin-top: 0.3em;
    padding: 0.5em 1.3em calc(0.6em + 9px);
  }
  #stage {
    display: flex;
    gap: 0.5em;
    align-items: center;
    font-size: max(15px, 1.25em);
  }
  .boss {
    background: #c4213f;
  }
  .cost {
    display: flex;
    padding: 0.1em 0.5em;
    border-radius: 1em;
    background: var(--_shade-1);
    font-size: 0.9em;
  }
  .button.play {
    width: 6.4em;
    padding-block: 0.25em;
    font-size: 2.4em;
  }
  .play[aria-busy='true'] {
    translate: 0 var(--lip);
    box-shadow: none;
  }
  @keyframes rattle {
    0%,
    30% {
      transform: none;
    }
    6%,
    18% {
      transform: rotate(-7deg) scale(1.08);
    }
    12%,
    24% {
      transform: rotate(7deg) scale(1.08);
    }
  }

  @container (max-height: 560px) {
    .rail {
      gap: 0.3em;
      padding-top: 0.3em;
    }
  }

  @container (min-aspect-ratio: 1.15) {
    .home {
      grid-template:
        'left right pet .' 1fr
        'left right pet banner' auto
        'left right pet .' 1fr
        'left right pet chests' auto
        'left right pet start' auto
        'left right pet .' 0.6fr / 4.8em 4.8em minmax(0, 1fr) 24em;
      padding-inline: 1em max(1em, 50cqw - 30em);
      font-size: clamp(11px, min(100cqw / 54, 100cqh / 35), 26px);
    }
    .vista {
      bottom: 24%;
      left: -20%;
      width: 100%;
      height: 76%;
    }
    .lake {
      bottom: 0;
      height: 24.5%;
    }
    .home > .corner {
      position: absolute;
      grid-area: auto;
      z-index: 1;
      inset: 3px 66px auto 0;
      gap: 14px;
      justify-content: end;
    }
    /* Here the top row also holds the currencies, so it goes beside the rails. */
    .corner .shortcut {
      position: absolute;
      top: calc(var(--_top) + 0.5em);
      left: 11.2em;
    }
    h2 {
      font-size: 2.8em;
    }
    .meter {
      font-size: 1.25em;
    }
    .pet {
      height: min(88%, 22em, 36cqw);
      margin: 0 0 calc(22cqh - var(--_bottom));
      justify-self: start;
      translate: -3em;
    }
    .chests {
      margin-bottom: 1.2em;
    }
    .start {
      width: 19.8em;
      padding-bottom: 0.9em;
      border-bottom: 0.1em solid var(--_shade-7);
      border-radius: 1.2em;
    }
  }
  /* On a phone's side the banner goes over the dragon, so that the way to play clears the bar. */
  @container (min-aspect-ratio: 1.15) and (max-height: 420px) {
    .home {
      grid-template:
        'left right banner .' auto
        'left right pet chests' minmax(0, 1fr)
        'left right pet start' auto
        'left right pet .' 0.6em / 4.8em 4.8em minmax(0, 1fr) 24em;
    }
    .chests {
      align-self: end;
    }
    /* The banner has taken its place beside the rails. */
    .corner .shortcut {
      inset: calc(var(--_top) - 8px) 0 auto auto;
    }
  }
`;
