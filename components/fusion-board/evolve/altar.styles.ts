import { css } from 'lit';

export const altarStyles = css`
  .altar {
    display: flex;
    justify-content: center;
    min-height: 144px;
    container-type: size;
  }
  .pedestal {
    display: grid;
    grid-template-rows: auto 1.25em 1.35em 1.2em;
    align-content: center;
    justify-items: center;
    font-size: clamp(14px, 3.4cqw, 22px);
  }
  .stand {
    position: relative;
    isolation: isolate;
    width: min(36cqw, 100cqh - 4.5em);
    aspect-ratio: 1;
    margin-bottom: 0.7em;
  }
  .stand::before,
  .stand::after {
    content: '';
    position: absolute;
    z-index: -1;
    border-radius: 50%;
  }
  .stand::before {
    inset: -6% -12% -14%;
    background: radial-gradient(closest-side, var(--glow), #0000);
    opacity: 0.55;
  }
  .stand::after {
    inset: auto 2% -0.3em;
    height: 17%;
    border: 2px solid var(--_shade-1);
    background: radial-gradient(var(--light) 30%, var(--main));
    box-shadow:
      0 0.3em 0 -2px var(--deep),
      0 0.3em 0 var(--_shade-1);
  }
  /* The rig draws the young to scale with the old, which is too small for a portrait. */
  .young {
    scale: 1.25;
    transform-origin: 50% 97%;
  }
  .heap > svg {
    position: absolute;
    bottom: 5%;
    left: 12%;
    width: 38%;
    rotate: -20deg;
  }
  .heap > :nth-child(2) {
    left: 50%;
    rotate: 20deg;
  }
  .heap > :nth-child(3) {
    left: 23%;
    width: 54%;
    rotate: none;
  }
  .name {
    font-size: 1.3em;
    line-height: 0.9;
    text-shadow: 0 2px 0 var(--_shade-1);
  }
  .grade {
    align-self: center;
    color: var(--light);
    font-size: 0.88em;
  }
  .might {
    color: #ffe45c;
  }
  .gain {
    display: grid;
    flex: 0 1 24cqw;
    place-content: center;
    justify-items: center;
    padding-bottom: 2.5em;
    font-size: clamp(14px, 3.4cqw, 22px);
  }
  .gain svg {
    width: 2.4em;
    height: 2.4em;
    color: #ffe45c;
  }
  .gain b {
    color: #8dff7a;
    font-size: min(1.8em, 6.4cqw);
    text-shadow: 0 2px 0 var(--_shade-1);
  }
`;
