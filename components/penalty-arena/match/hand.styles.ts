import { css } from 'lit';

export const styles = css`
  .stacks {
    display: flex;
    justify-content: center;
    gap: calc(var(--card) * 0.3);
  }
  button {
    width: var(--card);
    padding: 0;
    border: 0;
    border-radius: 14px;
    background: none;
    cursor: grab;
    outline-offset: 9px;
    touch-action: none;
  }
  button:disabled {
    cursor: default;
    touch-action: auto;
  }
  .left {
    --edge: #1260d8;
    transform: translateY(6%) rotate(-7deg);
  }
  .center {
    --edge: var(--_shade-6);
  }
  .right {
    --edge: #c73a08;
    transform: translateY(6%) rotate(7deg);
  }
  .pile,
  .top {
    position: relative;
    display: block;
  }
  .pile {
    transition:
      transform 0.14s ease-out,
      opacity 0.2s;
  }
  :enabled:hover .pile {
    transform: translateY(-3%);
  }
  :enabled:active .pile {
    transform: scale(0.96);
  }
  button[aria-pressed='true']:enabled .pile {
    transform: translateY(-5%) scale(1.06);
  }
  :disabled .pile {
    transform: translateY(3%) scale(0.94);
  }
  /* Shaded, not faded, or the cards underneath would show through. */
  .top::before,
  .top::after,
  .next,
  i {
    position: absolute;
    inset: 0;
    border-radius: calc(var(--card) * 0.13);
  }
  .top::before,
  .top::after {
    opacity: 0;
    transition: opacity 0.14s;
    content: '';
  }
  .top::before {
    inset: -4px;
    border-radius: calc(var(--card) * 0.17);
    background: #ffe03d;
    box-shadow: 0 0 22px 5px #ffe873a0;
  }
  .top::after {
    background: var(--night);
  }
  [aria-pressed='true'] .top::before {
    opacity: 1;
  }
  :disabled .top::after {
    opacity: 0.08;
  }
  .empty .pile {
    opacity: 0.3;
  }
  /* Upright and unscaled, so that the card stays under the finger. */
  .dragged,
  button.dragged[aria-pressed]:enabled .pile {
    z-index: 1;
    transform: none;
    cursor: grabbing;
  }

  i {
    border: 1.5px solid var(--night);
    background: var(--edge);
    box-shadow: inset 0 0 0 3px #dfe6fa;
    transform: rotate(calc(var(--under) * -3deg)) translateX(calc(var(--under) * -2%));
    transform-origin: 50% 110%;
  }
  i:nth-last-of-type(1) {
    --under: 1;
  }
  i:nth-last-of-type(2) {
    --under: 2;
  }
  i:nth-last-of-type(3) {
    --under: 3;
  }
  b::after {
    content: attr(data-count);
  }
  b {
    position: absolute;
    top: -7px;
    right: -9px;
    width: 27px;
    border: 2px solid #fff;
    border-radius: 50%;
    background: var(--night);
    color: #fff;
    font: 17px / 23px var(--_font-display);
  }
`;
