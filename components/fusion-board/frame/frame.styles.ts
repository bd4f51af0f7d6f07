import { css } from 'lit';

export const frameStyles = css`
  :host {
    --_top: 60px;
    --_bottom: 64px;

    position: absolute;
    inset: 0;
    font: 400 16px/1.15 var(--_font-display);
  }
  .page {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    isolation: isolate;
  }
  .wait {
    font-size: 22px;
    animation: appear 200ms 300ms backwards;
  }
  .failure {
    display: grid;
    gap: 14px;
    max-width: 280px;
    padding: 20px;
  }
  .bar {
    position: absolute;
    z-index: 1;
    display: flex;
  }

  .top {
    inset: 0 0 auto;
    gap: 6px;
    align-items: center;
    height: var(--_top);
    padding: 0 8px;
    pointer-events: none;
  }
  .top > * {
    pointer-events: auto;
  }
  .top .round {
    flex: none;
    margin-left: auto;
    font-size: 26px;
  }
  /* A phone's bar is full, so there the mute is in the settings. */
  vira-mute {
    display: none;
  }
  .purse {
    position: relative;
    isolation: isolate;
    display: flex;
    flex: 0 1 132px;
    align-items: center;
    min-width: 0;
    height: 44px;
    color: #fff;
    font-size: clamp(14px, 4.8cqw, 20px);
  }
  .purse::before {
    content: '';
    position: absolute;
    z-index: -1;
    inset: 6px 0 6px 10px;
    border: 2px solid var(--_panel-rim);
    border-radius: 16px;
    background: var(--_shade-2);
    box-shadow: 0 2px 0 var(--_shade-1);
  }
  .purse > svg {
    flex: none;
    width: 1.9em;
    height: 1.9em;
  }
  .purse fusion-counter {
    flex: 1;
    padding-right: 6px;
    text-align: center;
  }
  .purse:active {
    translate: 0 2px;
  }
  .energy small {
    position: absolute;
    top: 35px;
    left: calc(50% + 0.9em);
    padding: 1px 8px;
    border: 1.5px solid var(--_shade-1);
    border-radius: 9px;
    background: var(--_shade-5);
    font-size: 12px;
    translate: -50%;
  }

  .bottom {
    inset: auto 0 0;
    justify-content: center;
    height: var(--_bottom);
    border-top: 2px solid var(--_shade-7);
    background: linear-gradient(var(--vira-background, var(--_shade-4)), var(--_background) 70%);
    box-shadow: 0 -2px 0 var(--_shade-1);
  }
  .bottom .entry {
    flex: 0 1 132px;
    min-width: 0;
    border-radius: 16px 16px 0 0;
    color: var(--_background-text);
    font-size: 14px;
    outline-color: currentColor;
    outline-offset: -4px;
  }
  .bottom .emblem {
    width: 38px;
    height: 38px;
  }
  .bottom .entry[aria-current] {
    margin-top: -9px;
    border: 2px solid var(--_shade-1);
    border-bottom: 0;
    background: linear-gradient(var(--_shade-6), var(--_shade-4) 60%);
    box-shadow: inset 0 3px 0 #fff4;
    color: #ffe45c;
    font-size: 16px;
  }
  .bottom [aria-current] .emblem {
    scale: 1.25;
    translate: 0 -3px;
  }
  .bottom .badge {
    top: 2px;
    left: calc(50% + 10px);
  }

  @container game (min-aspect-ratio: 1.15) {
    .top {
      gap: 14px;
      padding-inline: 16px;
    }
    .purse {
      flex-basis: min(132px, 16cqw);
    }
    .bottom {
      left: 50%;
      right: auto;
      padding-inline: 14px;
      border: 2px solid var(--_shade-7);
      border-bottom: 0;
      border-radius: 22px 22px 0 0;
      box-shadow: 0 0 0 2px var(--_shade-1);
      translate: -50%;
    }
    .bottom .entry {
      flex: none;
      width: min(120px, 16cqw);
    }
  }
  @container game (min-width: 560px) {
    vira-mute {
      display: flex;
      margin-left: auto;
    }
    .top vira-mute + .round {
      margin-left: 0;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;
