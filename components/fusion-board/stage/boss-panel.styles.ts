import { css } from 'lit';

export const bossPanelStyles = css`
  :host {
    position: absolute;
    inset: 0;
    contain: size layout style;
    pointer-events: none;
  }
  fusion-boss-figure {
    position: absolute;
    right: 0.2em;
    bottom: 0;
    height: min(100% + 0.3em, 11em);
    aspect-ratio: 1;
  }
  .card {
    position: absolute;
    top: 0.75em;
    left: 0.55em;
    display: grid;
    gap: 0.15em;
    width: 11.6em;
    padding: 0.3em;
    border: 0.12em solid var(--_shade-7);
    border-radius: 0.85em;
    background: var(--_shade-2);
    box-shadow: 0 0 0 0.1em var(--_shade-1);
    color: #fff;
  }
  .health {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    height: 1.35em;
    padding-inline: 0.5em;
    overflow: hidden;
    border-radius: 0.55em;
    background: var(--_shade-1);
  }
  .health .fill {
    position: absolute;
    inset: 0;
    background: linear-gradient(#ff6b6b, #d81e3c 22%, #a50f2d);
    transform-origin: 0;
    transition: scale 0.35s;
  }
  .health :is(span, b) {
    position: relative;
    font-size: max(11px, 0.9em);
  }
  p {
    font-size: max(11px, 0.85em);
    text-align: center;
  }
  .weakness {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
  }
  .weakness .icon {
    width: 1.5em;
  }
  .plan {
    padding: 0.15em;
    border-radius: 0.6em;
    background: var(--_shade-4);
  }
  .warning {
    background: #ffd21f;
    color: var(--_ink);
  }
  small {
    display: block;
    font: 700 max(11px, 0.85em) / 1.1 var(--_font-text);
  }

  @container (min-aspect-ratio: 0.95) {
    .card {
      top: 0.9em;
      right: 0;
      left: auto;
      width: min(10em, 100% - 0.6em);
    }
    fusion-boss-figure {
      right: -0.6em;
      bottom: 0.4em;
      height: min(100% - 6.6em, 13em);
      /* It is drawn facing left, and here the board is to its right. */
      scale: -1 1;
    }
  }
`;
