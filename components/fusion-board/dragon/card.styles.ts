import { css } from 'lit';
import { rarityStyles } from './rarity.ts';

export const creatureCardStyles = css`
  ${rarityStyles}
  .creature {
    display: block;
    width: 100%;
    aspect-ratio: 3 / 4;
    container-type: size;
  }
  .creature-face {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
    justify-items: center;
    height: 100%;
    padding-bottom: 0.3em;
    border: 0.18em solid var(--main);
    border-top-color: var(--light);
    border-radius: 0.9em;
    background:
      linear-gradient(to top, var(--deep) 2.15em, #0000 0),
      radial-gradient(circle at 50% 40%, var(--light) 15%, var(--main) 80%);
    box-shadow:
      0 0 0 2px var(--_shade-1),
      0 3px 0 2px var(--_shade-1);
    color: #fff;
    font: 400 clamp(9px, 14cqw, 24px) / 1.15 var(--_font-display);
    text-align: center;
  }
  .creature fusion-portrait {
    align-self: center;
    width: 90%;
  }
  .creature-name {
    margin-bottom: 0.15em;
    font-size: max(11px, 1em);
    white-space: nowrap;
  }
  .creature-number,
  .creature-count,
  .creature-mark {
    position: absolute;
    padding: 0.1em 0.4em;
    border-radius: 0.6em;
    background: var(--deep);
    font-size: max(11px, 0.82em);
  }
  .creature-number {
    top: 0;
    left: 0;
    border-radius: 0.8em 0 0.7em;
  }
  .creature-count {
    right: 0.1em;
    bottom: max(24px, 32cqw);
    background: var(--_shade-1);
  }
  .creature-mark {
    top: -0.75em;
    right: -0.4em;
    border: 2px solid var(--_shade-1);
    background: #d01c3c;
  }
  .creature-mark.active {
    top: auto;
    right: auto;
    bottom: max(23px, 31cqw);
    left: -0.4em;
    background: #ffd21f;
    color: #3d2200;
  }
  .missing .creature-face {
    border-color: color-mix(in srgb, var(--main) 55%, var(--_shade-2));
    background:
      linear-gradient(to top, var(--_shade-2) 2.15em, #0000 0),
      radial-gradient(circle at 50% 40%, var(--_shade-6), var(--_shade-4) 80%);
    color: var(--_shade-8);
  }
  .missing fusion-portrait {
    color: var(--_shade-2);
  }
  .missing .creature-number {
    background: var(--_shade-2);
  }
  .missing .pips i {
    background: var(--main);
  }
  .creature-face > .icon {
    position: absolute;
    top: 0.15em;
    right: 0.1em;
    width: 1.7em;
    height: 1.7em;
  }
  @container (width < 70px) {
    .creature-name {
      font-size: 10px;
      letter-spacing: -0.03em;
    }
    .creature-mark,
    .creature-count {
      padding: 0 2px;
      border-width: 1px;
      font-size: 10px;
    }
  }
`;
