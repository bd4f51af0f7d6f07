import { css } from 'lit';

export const energyStyles = css`
  .well {
    display: grid;
    gap: 10px;
    justify-items: center;
    padding: 14px 18px 16px;
    border-radius: 16px;
    background: radial-gradient(
      circle at 50% 35%,
      var(--_shade-7),
      var(--_shade-4) 45%,
      var(--_shade-2)
    );
  }
  .well > svg {
    width: clamp(48px, 12cqh, 92px);
    animation: hover 1.4s ease-in-out infinite alternate;
  }
  .short > svg {
    filter: saturate(0.25);
    animation: none;
  }
  .bar {
    position: relative;
    display: grid;
    place-items: center;
    justify-self: stretch;
    height: 36px;
    overflow: clip;
    border: 3px solid #f5ad28;
    border-radius: 18px;
    background: var(--_shade-1);
    color: #fff;
    font: 400 21px/1 var(--_font-display);
  }
  .bar i {
    position: absolute;
    inset: 0;
    background: linear-gradient(#4ab4ff, #1260d8 40%);
    transform-origin: left;
    transition: scale 0.6s ease-out;
  }
  .bar b {
    position: relative;
  }
  ul {
    gap: 6px;
  }
  .row {
    padding-block: 7px;
  }
  .row > :last-child {
    font: 400 19px/1.2 var(--_font-display);
  }
  .button.primary {
    padding-inline: 0.3em;
    font-size: clamp(19px, 6cqw, 23px);
  }
  .purse {
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: center;
    margin-top: -4px;
  }

  @container game (max-height: 580px) {
    .well > svg {
      display: none;
    }
  }

  @keyframes hover {
    to {
      translate: 0 -5px;
    }
  }
`;
