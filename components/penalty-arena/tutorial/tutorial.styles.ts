import { css } from 'lit';

export const styles = css`
  /* It has the pitch's cell of the match's grid, so it cannot reach the hand or the clock. */
  :host {
    position: relative;
    z-index: 1;
    grid-area: pitch;
    pointer-events: none;
  }
  /* The match hides the marks during a kick; a screen reader should not lose the region. */
  .visually-hidden {
    visibility: visible;
  }
  .mark {
    position: absolute;
    inset: 12px 10px auto;
    display: flex;
    align-items: center;
    gap: 8px;
    max-width: 350px;
    margin-inline: auto;
    padding: 7px 8px 8px 12px;
    border: 2px solid var(--_shade-2);
    border-radius: 16px;
    background: #fffbe6;
    box-shadow: 0 4px #03062199;
    color: var(--_shade-2);
    font-size: 13px;
    line-height: 1.2;
    animation: arrive 0.25s cubic-bezier(0.34, 1.56, 0.64, 1);
  }
  .mark::before {
    position: absolute;
    top: -9px;
    left: calc(50% - 8px);
    width: 16px;
    height: 16px;
    border: inherit;
    border-width: 2px 0 0 2px;
    border-radius: 4px 0 0;
    background: inherit;
    rotate: 45deg;
    content: '';
  }
  .kick,
  .defend {
    inset-block: auto 13px;
  }
  :is(.kick, .defend)::before {
    top: calc(100% - 7px);
    rotate: 225deg;
  }
  .mark p {
    flex: 1;
  }
  b {
    display: block;
    font: 18px / 1.15 var(--_font-display);
  }
  small {
    float: right;
    margin-top: 4px;
    color: #4a5390;
    font-size: 11px;
  }
  button {
    --_focus: var(--_shade-2);

    min-width: 56px;
    height: 44px;
    border-radius: 12px;
    background: var(--_shade-6);
    box-shadow: inset 0 -4px var(--_shade-4);
    color: #fff;
    font: 16px var(--_font-display);
    pointer-events: auto;
  }
  button:active {
    box-shadow: none;
  }
  @keyframes arrive {
    from {
      scale: 0.7;
    }
  }

  @container game (min-width: 700px) and (min-height: 480px) {
    .mark {
      max-width: 400px;
      font-size: 15px;
    }
    /* The rival's cards are in the panel on the right. */
    .count {
      top: 36px;
      margin-right: 4px;
    }
    .count::before {
      top: 26px;
      left: calc(100% - 7px);
      rotate: 135deg;
    }
  }
  /* The hand is beside the pitch here, so nothing points down at it. */
  @container game (min-width: 560px) and (max-height: 479px) {
    :is(.kick, .defend)::before {
      display: none;
    }
  }
`;
