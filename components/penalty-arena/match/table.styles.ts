import { css } from 'lit';

export const styles = css`
  :host {
    position: absolute;
    inset: 0;
    font-size: calc(12 * var(--unit));
    pointer-events: none;
  }
  .place {
    position: absolute;
    bottom: 0.7em;
    width: 5.4em;
    aspect-ratio: 5 / 7;
    border-radius: 0.75em;
    background: #04521f40;
    outline: 0.16em dashed #fffa;
    outline-offset: -0.25em;
  }
  .you {
    --side: -1;
    left: 2em;
    rotate: -7deg;
  }
  .opponent {
    --side: 1;
    right: 2em;
    rotate: 7deg;
  }
  .place::before {
    position: absolute;
    inset: -0.3em;
    border-radius: 1em;
    background: #ffe03d;
    box-shadow: 0 0 2em 0.6em #fffbd0c0;
    opacity: 0;
    transition: opacity 0.15s;
    content: '';
  }
  .winner::before {
    opacity: 1;
  }
  .peeked::before {
    background: #b6f23a;
    box-shadow: 0 0 2.4em 1em #b6f23ac0;
    opacity: 1;
  }
  .inviting::before {
    opacity: 0.55;
  }
  arena-card {
    position: absolute;
    inset: 0;
  }
  .played {
    animation: deal 0.22s ease-out;
  }
  .beside {
    transform: translate(calc(var(--side) * -88%), -44%) rotate(calc(var(--side) * -14deg))
      scale(0.7);
    animation: deal 0.3s ease-out;
  }
  .role {
    position: absolute;
    top: -1.35em;
    left: 50%;
    padding: 0.15em 0.75em;
    border: 0.12em solid #fff;
    border-radius: 1em;
    background: #a8124a;
    font: max(1em, 10px) / 1.1 var(--_font-display);
    white-space: nowrap;
    translate: -50%;
    rotate: calc(var(--side) * -7deg);
  }
  .you .role {
    background: #08683a;
  }
  @keyframes deal {
    from {
      opacity: 0;
      transform: translate(calc(var(--side) * -120%), calc(var(--side) * -130%)) scale(1.2);
    }
  }
`;
