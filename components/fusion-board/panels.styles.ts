import { css } from 'lit';

/** What every part of this game draws with: sprites, cream panels and their purple tags. */
export const panelStyles = css`
  .button[aria-busy='true'] {
    translate: 0 var(--lip);
    box-shadow: none;
  }
  b {
    font-weight: inherit;
  }
  svg {
    display: block;
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .definitions {
    position: absolute;
    width: 0;
    height: 0;
  }
  .plaque {
    position: relative;
    border: 0.23em solid var(--_panel-rim);
    border-top-color: var(--vira-panel-rim, var(--_brand-8, #ffe07a));
    border-radius: 0.9em;
    background: linear-gradient(#fffaf0, var(--_paper));
    box-shadow:
      0 0 0 0.1em var(--_ink),
      0 0.22em 0 var(--_brand-5, #a8560f),
      0 0.22em 0 0.1em var(--_ink);
    color: var(--_ink);
  }
  .shelf {
    border: 0.1em solid var(--_shade-7);
    border-bottom: 0;
    border-radius: 1.2em 1.2em 0 0;
    background: linear-gradient(var(--_shade-4), var(--_shade-2) 50%);
    box-shadow: 0 0 0 0.14em var(--_shade-1);
  }
  .tag {
    padding: 0.14em 0.8em 0.2em;
    border: 0.12em solid var(--_ink);
    border-radius: 1em;
    background: linear-gradient(var(--_shade-6), var(--_shade-5));
    color: #fff;
    font-size: max(11px, 0.78em);
    line-height: 1.05;
    white-space: nowrap;
  }
  .plaque > .tag {
    position: absolute;
    top: -1em;
    left: 50%;
    translate: -50%;
  }
  .goals {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
  }
  .goal {
    display: flex;
    align-items: center;
    gap: 0.12em;
    font-size: 1.35em;
  }
  .goal .icon {
    flex: none;
    width: 1.5em;
  }
  .goal b {
    min-width: 1.1em;
  }
  .goal b .icon {
    width: 1.1em;
  }
  .sentence {
    font: 600 max(13px, 0.92em) / 1.3 var(--_font-text);
    text-align: center;
    text-wrap: balance;
  }
`;

/** The still layer behind a screen. The screen says where the horizon is. */
export const sceneryStyles = css`
  :host {
    position: absolute;
    inset: 0;
    container-type: size;
    overflow: clip;
    background: var(--_shade-2);
    font: 400 16px/1.15 var(--_font-display);
  }
  .vista,
  .lake {
    position: absolute;
    left: 0;
    width: 100%;
    pointer-events: none;
  }
  .lake {
    bottom: 0;
    height: 10.4em;
  }
`;
